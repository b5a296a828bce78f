// Many small tournaments of `coin`, whose truth is known, for checking error rates.
#pragma once

#include <algorithm>
#include <type_traits>

#include <fmt/format.h>

#include "croupier/tests/support/tournament.h"

namespace croupier::test {

// The share of seeds for which each claim holds about the results, or about their last variant. Variants keep
// their seeds apart.
template <class Claims>
auto shares_over_seeds(const std::string& keys, Claims claims, const std::string& game = "coin",
                       int seeds = 1000) {
  Spec spec = spec_of("{game: " + game + ", " + keys + "}");
  for (Variant& variant : spec.variants) variant.seed = (variant.seed - 1) * seeds;
  std::vector<double> shares;
  for (int run = 0; run < seeds; ++run) {
    const Results results = quick_results_of(spec);
    std::vector<bool> held;
    if constexpr (std::is_invocable_v<Claims, Results>) {
      held = claims(results);
    } else {
      held = claims(results.variants.back());
    }
    for (Variant& variant : spec.variants) ++variant.seed;
    shares.resize(held.size());
    for (std::size_t i = 0; i < held.size(); ++i) shares[i] += held[i] ? 1.0 / seeds : 0;
  }
  return shares;
}

inline bool covers(const Estimate& estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

// An entry of `agents`.
inline std::string namer(const char* name, int strength, int style, int copies = 1) {
  return fmt::format("{{name: {}, type: namer, params: {{strength: {}, style: {}}}, copies: {}}},", name,
                     strength, style, copies);
}

// The share of runs in which any pair gets a verdict.
inline double false_verdicts(const std::string& keys) {
  return shares_over_seeds(keys, [](const VariantResult& result) {
    return std::vector{
        std::ranges::any_of(result.pairs, [](const Pair& pair) { return pair.better.has_value(); })};
  })[0];
}

}  // namespace croupier::test
