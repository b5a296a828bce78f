// Comparing two stored runs.
#pragma once

#include <filesystem>

#include "croupier/tournaments/results/comparison.h"

namespace croupier {

// Says what changed from one results folder to another. This runs no code of their plugins or bots. Throws
// InputError if they cannot be compared.
Comparison compare(const std::filesystem::path& before, const std::filesystem::path& after);

// What `croupier compare --json` prints.
Value comparison_fields(const Comparison& comparison);

}  // namespace croupier
