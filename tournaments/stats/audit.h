// Checks a tally that comes from a file, before anything is added to it or estimated from it.
#pragma once

#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Whether playing that variant could have given it.
bool is_possible(const VariantTally& tally, const Variant& variant);

}  // namespace croupier
