// One match's tally as numbers for each deal, on the scale of one seat in one game.
#pragma once

#include "croupier/tournaments/stats/intervals.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// The tally has at least one deal. Sides are numbered as in `Match::sides`.
class Strata {
 public:
  Strata(const Variant& variant, const Match& match, const MatchTally& tally)
      : variant_(&variant), match_(&match), tally_(&tally) {}

  Stratum of(Measure measure, std::size_t side) const;
  Stratum seat(Measure measure, Seat seat) const;  // For the win rate or the score.

  // These three are in the ranking measure.
  Stratum edge(Seat seat) const;  // Over the average of all positions.
  Stratum at_look(const LookTally& look, std::size_t side) const;
  Stratum difference(std::size_t a, std::size_t b) const;  // For a < b.

  double steps(Measure measure) const;  // The steps in one unit, summed over a side's games of one deal.

 private:
  Range<double> range(Measure measure, int copies) const {
    return scale_of(measure, *variant_->game, copies).range;
  }
  static Stratum make(const Sums& sums, std::int64_t deals, double scale, Range<double> range);
  Stratum make(const Sums& sums, std::int64_t deals, Measure measure, int copies) const;

  const Variant* variant_;
  const Match* match_;
  const MatchTally* tally_;
};

// The terms of these three spreads nearly cancel, so they subtract in integers and round only at the end.

// The sum over `count` deals of (x - mean x) * (y - mean y).
double scatter(std::int64_t count, Wide sum_x, Wide sum_y, Wider product);

// The sum of squared distances from the mean, for the number `x_factor` * x - `y_factor` * y.
double difference_scatter(std::int64_t count, const Sums& x, int x_factor, const Sums& y, int y_factor,
                          Wider product);

// The sum over deals of (total - ratio * weight)^2, where the ratio is that of the two sums.
double ratio_scatter(const MetricTally& tally);

}  // namespace croupier
