// The layout of results.json.
#pragma once

#include <string>
#include <string_view>

#include "croupier/tournaments/results/results.h"

namespace croupier {

constexpr int kSchemaVersion = 1;

std::string results_to_json(const Results& results);

// Throws InputError at `place` for anything but results of this schema version.
Results results_from_json(const std::string& place, std::string_view text);

}  // namespace croupier
