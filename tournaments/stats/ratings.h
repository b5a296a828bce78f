// Elo ratings for a variant's agents, and the cases in which they mislead.
#pragma once

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Sets each standing's `rating`, and the variant's `rating_notes` and `cycle`. The pairs are there already.
void add_ratings(const Variant& variant, const VariantTally& tally, double alpha, VariantResult& result);

}  // namespace croupier
