// The key `charts`, which stands apart from the rest of a tournament.
#pragma once

#include <filesystem>

#include "croupier/tournaments/spec/spec.h"

namespace croupier::detail {

// Throws InputError for a chart that the tournament's results will not be able to give.
void check_charts(const Spec& spec);

// The charts that were stored with the run in that folder, or null.
Value stored_charts(const std::filesystem::path& folder);

}  // namespace croupier::detail
