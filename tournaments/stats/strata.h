// One match's tally as numbers for each deal, on the scale of one seat in one game.
#pragma once

#include "croupier/tournaments/stats/intervals.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// The tally has at least one deal. Sides are numbered as in `Match::sides`.
class Strata {
 public:
  Strata(const GameInfo& info, const Match& match, const MatchTally& tally)
      : info_(&info), match_(&match), tally_(&tally) {}

  Stratum wins(std::size_t side) const;
  Stratum score(std::size_t side) const;
  Stratum seat(Seat seat) const;

  // In the ranking measure.
  Stratum at_look(const LookTally& look, std::size_t side) const;
  Stratum difference(std::size_t a, std::size_t b) const;  // For a < b.

  double steps(bool of_score) const;  // In one unit, over a deal's rotations.

 private:
  Range<double> range(bool of_score, int copies) const;
  Stratum make(const Sums& sums, std::int64_t deals, bool of_score, int copies) const;

  const GameInfo* info_;
  const Match* match_;
  const MatchTally* tally_;
};

}  // namespace croupier
