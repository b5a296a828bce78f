// Chooses the interval for each figure of a variant, and gives the verdicts.
#pragma once

#include <span>

#include "croupier/tournaments/stats/strata.h"

namespace croupier {

// A run's verdicts hold jointly. They come in groups, which share its chance of error equally: the pairs of
// each variant, and the changes of each variant but the first.
inline double verdict_groups(const Spec& spec) { return 2 * static_cast<double>(spec.variants.size()) - 1; }

class Judge {
 public:
  Judge(const Spec& spec, const Variant& variant);

  Estimate estimate(Measure measure, std::span<const Stratum> strata) const;

  // The chance of error for an interval that is no confidence sequence. Under `stop`, it is divided among the
  // looks, so that the interval holds at whichever of them a match ends.
  double ordinary_alpha() const { return alpha_ / looks_; }

  // These hold jointly: over all pairs of the run, and over all pairs of all its matches.
  Estimate variant_difference(std::span<const Stratum> strata) const;
  Estimate match_difference(const Stratum& stratum) const;

  double pair_alpha() const {
    return pairs_alpha_ / variant_pairs_;
  }  // Without `stop`, that of one such pair.

  // The verdicts on the seats of all variants share a tenth of the chance of error, and so do those on
  // splits.
  Estimate seat_edge(std::span<const Stratum> strata) const;
  double split_alpha(double verdicts_in_variant) const {
    return ordinary_alpha() * side_share_ / verdicts_in_variant;
  }

  // Whether `stop` ends the match at this look.
  Ended look_at(const Match& match, const MatchTally& tally) const;

 private:
  Estimate bounded_mean(Measure measure, std::span<const Stratum> strata, double alpha) const;
  double jackpot(Measure measure) const { return scale_of(measure, *variant_->game).jackpot; }

  const Variant* variant_;
  std::optional<Stop> stop_;
  double alpha_;
  double pairs_alpha_;  // For all of the variant's pairs together.
  double side_share_;   // Of the chance of error, for the variant's seats, and again for its splits.
  double looks_ = 1;
  double variant_pairs_ = 0;
  double match_pairs_ = 0;
};

}  // namespace croupier
