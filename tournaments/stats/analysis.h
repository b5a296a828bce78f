// From a run's tallies to its results.
#pragma once

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Only this many variants, the first ones, have convergence series and timelines.
constexpr std::size_t kDetailedVariants = 24;

// Analyzes one variant by itself. `detailed` adds the convergence of each agent.
VariantResult analyze_variant(const Spec& spec, const Variant& variant, const VariantTally& tally,
                              bool detailed);

// Computes all of the results except the signature and the timelines, for which games must be played.
Results analyze(const Spec& spec, const Ledger& ledger);

}  // namespace croupier
