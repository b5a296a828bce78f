// Chooses the interval for each figure of a variant, and gives the verdicts.
#pragma once

#include <span>

#include "croupier/tournaments/stats/strata.h"

namespace croupier {

class Judge {
 public:
  Judge(const Spec& spec, const Variant& variant);

  Estimate estimate(Measure measure, std::span<const Stratum> strata) const;

  // These hold jointly: over all pairs of the variant, and over all pairs of all its matches.
  Estimate variant_difference(std::span<const Stratum> strata) const;
  Estimate match_difference(const Stratum& stratum) const;

  // Whether `stop` ends the match at this look.
  Ended look_at(const Match& match, const MatchTally& tally) const;

 private:
  Estimate bounded_mean(Measure measure, std::span<const Stratum> strata, double alpha) const;

  const Variant* variant_;
  std::optional<Stop> stop_;
  double alpha_;
  double variant_pairs_ = 0;
  double match_pairs_ = 0;
};

// Whether a difference's interval leaves out 0.
inline bool decides(const Estimate& difference) { return difference.low > 0 || difference.high < 0; }

}  // namespace croupier
