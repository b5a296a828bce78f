#include "croupier/tournaments/stats/judge.h"

#include <algorithm>
#include <set>

namespace croupier {

Judge::Judge(const Spec& spec, const Variant& variant)
    : variant_(&variant),
      stop_(spec.stop),
      alpha_(1 - spec.confidence),
      pairs_alpha_(alpha_ / verdict_groups(spec)),
      side_share_(0.1 / static_cast<double>(spec.variants.size())) {
  std::int64_t most_deals = 0;
  std::set<std::pair<int, int>> met;
  for (const Match& match : variant.matches) {
    most_deals = std::max(most_deals, match.deals);
    for (std::size_t b = 0; b < match.sides.size() && match.deals > 0; ++b) {
      for (std::size_t a = 0; a < b; ++a, ++match_pairs_)
        met.emplace(match.sides[a].entrant, match.sides[b].entrant);
    }
  }
  variant_pairs_ = static_cast<double>(met.size());
  for (std::int64_t look = next_look(0); stop_ && look < most_deals; look = next_look(look)) ++looks_;
}

Estimate Judge::estimate(Measure measure, std::span<const Stratum> strata) const {
  if (info_of(measure).is_rate)
    return stop_ ? estimate_sequence(strata, alpha_) : estimate_rate(strata, alpha_);
  const bool incidental = measure != variant_->measure && !variant_->game->info().ranked_by_score;
  return incidental ? estimate_mean(strata, jackpot(measure), ordinary_alpha())
                    : bounded_mean(measure, strata, alpha_);
}

Estimate Judge::bounded_mean(Measure measure, std::span<const Stratum> strata, double alpha) const {
  return stop_ ? estimate_sequence(strata, alpha) : estimate_mean(strata, jackpot(measure), alpha);
}

Estimate Judge::variant_difference(std::span<const Stratum> strata) const {
  // Under `stop`, it is the average of the very intervals that ended its matches.
  return bounded_mean(
      variant_->measure, strata,
      stop_ ? pairs_alpha_ * static_cast<double>(strata.size()) / match_pairs_ : pair_alpha());
}

Estimate Judge::match_difference(const Stratum& stratum) const {
  return bounded_mean(variant_->measure, {&stratum, 1}, pairs_alpha_ / match_pairs_);
}

// With two positions, one edge mirrors the other.
Estimate Judge::seat_edge(std::span<const Stratum> strata) const {
  const int positions = variant_->game->positions();
  return bounded_mean(variant_->measure, strata, alpha_ * side_share_ / (positions == 2 ? 1 : positions));
}

Ended Judge::look_at(const Match& match, const MatchTally& tally) const {
  if (!stop_ || match.sides.size() < 2) return Ended::kNotYet;
  const Strata strata(*variant_, match, tally);
  Ended ended = Ended::kDecided;
  for (std::size_t b = 0; b < match.sides.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a) {
      const Estimate gap = match_difference(strata.difference(a, b));
      if (stop_->decided && decides(gap)) continue;
      if (std::max(gap.high - gap.mean, gap.mean - gap.low) > stop_->precision) return Ended::kNotYet;
      ended = Ended::kPrecision;
    }
  }
  return ended;
}

}  // namespace croupier
