// Running a tournament, and reading and drawing its results.
#pragma once

#include <filesystem>

#include "croupier/api/tournament.h"
#include "croupier/tournaments/run/failures.h"
#include "croupier/tournaments/run/run_options.h"

namespace croupier {

// Plays the tournament. With `options.out`, it stores the results there, along with a checkpoint from which a
// stopped or failed run can be resumed. Throws GameFailure or EntrantFailure if a game or an agent fails.
Run run(const Tournament& tournament, const RunOptions& options = {});

// Reads a results folder. This runs no code of its plugins or bots.
Results open_results(const std::filesystem::path& folder);

// Draws the charts and the report of a results folder, and returns the report's path. It needs the gnuplot
// program. Throws Stopped once `stop` is raised.
std::filesystem::path draw_report(const std::filesystem::path& folder, const StopFlag* stop = nullptr);

}  // namespace croupier
