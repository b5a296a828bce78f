// Runs tournaments from a C++ program. Link with croupier::api.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "croupier/framework/error.h"
#include "croupier/framework/registry.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

// The games and agents that ship with croupier. A program may add its own.
Registry built_ins();

struct RunSettings {
  int threads = 0;                                         // 0 for all cores.
  std::vector<std::pair<std::string, std::string>> set{};  // Paths and values, as for `--set`.
  std::optional<std::filesystem::path> out{};              // A folder for the results, but no report.
};

// Throws InputError for a bad file, and std::runtime_error for a failure while playing.
Results run_tournament(const std::filesystem::path& file, const RunSettings& settings = {},
                       Registry registry = built_ins());

// Reads a results folder. Throws InputError.
Results open_results(const std::filesystem::path& folder);

}  // namespace croupier
