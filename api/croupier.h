// What the `croupier` program does, apart from the browser table and MPI, for C++ programs. Link with
// croupier::api.
//
// These functions print nothing, handle no signals and keep no global state, so any of them may run on
// several threads at once. Bad input throws InputError, and a failure while playing throws
// std::runtime_error.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "croupier/api/catalog.h"
#include "croupier/api/check.h"
#include "croupier/api/compare.h"
#include "croupier/api/exploit.h"
#include "croupier/api/export.h"
#include "croupier/api/replay.h"
#include "croupier/api/run.h"
#include "croupier/api/solve.h"
#include "croupier/api/summary.h"
#include "croupier/api/tournament.h"
#include "croupier/api/tune.h"
#include "croupier/framework/error.h"
#include "croupier/games/poker/equity.h"

namespace croupier {

struct RunSettings {
  int threads = 0;                                         // 0 means all cores.
  std::vector<std::pair<std::string, std::string>> set{};  // Paths and values, as for `--set`.
  std::optional<std::filesystem::path> out{};              // A folder for the results. No report is drawn.
};

// Loads a tournament file and runs it, in one call.
Results run_tournament(const std::filesystem::path& file, const RunSettings& settings = {},
                       Registry registry = built_ins());

}  // namespace croupier
