#include "croupier/tournaments/spec/spec.h"

namespace croupier {

std::int64_t Spec::matches() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) count += std::ssize(variant.matches);
  return count;
}

std::int64_t Spec::games() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) {
    for (const Match& match : variant.matches) count += match.deals * match.rotations;
  }
  return count;
}

}  // namespace croupier
