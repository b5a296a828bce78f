// Expands `variants` and `sweep` into the variants to play.
#pragma once

#include "croupier/tournaments/spec/setup.h"

namespace croupier {

// Sets `spec.variants` and `spec.swept`,
// and adds the keys that they rest on to `spec.filled`. Throws InputError.
void read_variants(const Value& document, const Context& context, Spec& spec);

}  // namespace croupier
