#include "croupier/tournaments/spec/limits.h"

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/error.h"

namespace croupier::limits {

void check_variant_count(double count, const std::string& place) {
  if (count <= kVariants) return;
  throw InputError(place, fmt::format("this makes {} variants, over the limit of {}", show_fixed(count, 0),
                                      show_count(kVariants)));
}

}  // namespace croupier::limits
