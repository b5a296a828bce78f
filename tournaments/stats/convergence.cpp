#include <algorithm>

#include "croupier/tournaments/stats/standings.h"

namespace croupier {

std::vector<Look> convergence_of(int entrant, const Variant& variant, const Judge& judge,
                                 const VariantTally& tally) {
  std::vector<std::pair<std::size_t, std::size_t>> places;  // Its matches, and its side in each.
  std::size_t looks = 0;
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    const std::optional<std::size_t> side = variant.matches[i].side_of(entrant);
    if (!side || tally.matches[i].deals == 0) continue;
    places.emplace_back(i, *side);
    looks = std::max(looks, tally.matches[i].looks.size());
  }

  std::vector<Look> series;
  for (std::size_t look = 0; looks > 0 && look <= looks; ++look) {
    std::int64_t games = 0;
    std::vector<Stratum> strata;
    for (const auto& [index, side] : places) {
      const Match& match = variant.matches[index];
      const MatchTally& sums = tally.matches[index];
      const Strata of_match(variant, match, sums);
      strata.push_back(look < sums.looks.size() ? of_match.at_look(sums.looks[look], side)
                                                : of_match.of(variant.measure, side));
      games += strata.back().deals * match.games_of_each_side() * match.sides[side].copies;
    }
    if (!series.empty() && games == series.back().games) continue;
    series.push_back({games, judge.estimate(variant.measure, strata)});
  }
  return series;
}

}  // namespace croupier
