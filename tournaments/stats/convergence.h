// How each agent's estimate settled as the games added up.
#pragma once

#include <vector>

#include "croupier/tournaments/stats/judge.h"

namespace croupier {

// The entrant's ranking measure with each of its matches cut off at each look, and then at its end. Empty if
// the run kept no looks.
std::vector<Look> convergence_of(int entrant, const Variant& variant, const Judge& judge,
                                 const VariantTally& tally);

}  // namespace croupier
