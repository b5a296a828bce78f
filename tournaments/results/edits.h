// Lists the values in which two tournaments differ.
#pragma once

#include "croupier/tournaments/results/comparison.h"

namespace croupier {

// Both have every default filled in. Agents are matched by name.
std::vector<Edit> edits_between(const Value& before, const Value& after);

}  // namespace croupier
