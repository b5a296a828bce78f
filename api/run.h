// Running a tournament, and reading and drawing its results.
#pragma once

#include <filesystem>
#include <string>

#include "croupier/api/tournament.h"
#include "croupier/tournaments/play/failures.h"
#include "croupier/tournaments/run_options.h"

namespace croupier {

// Plays the tournament. With `options.out`, it stores the results there, along with a checkpoint from which a
// stopped or failed run can be resumed. Throws GameFailure or EntrantFailure if a game or an agent fails.
// If the stop comes before the run has opened its folder, it throws Stopped and changes nothing.
Run run(const Tournament& tournament, const RunOptions& options = {});

// Where a run that is given `folder` keeps its files until it has finished. That is the folder itself, unless
// it holds finished results, which a run never puts at risk.
std::filesystem::path working_folder(const std::filesystem::path& folder);

// Reads a results folder. This runs no code of its plugins or bots.
Results open_results(const std::filesystem::path& folder);

// Draws the charts and the report of a results folder, and returns the report's path. It needs the gnuplot
// program. Throws Stopped once `stop` is raised.
std::filesystem::path draw_report(const std::filesystem::path& folder, const StopFlag* stop = nullptr);

// The same, for results that need not be stored in that folder.
std::filesystem::path draw_report(const Results& results, const std::filesystem::path& folder,
                                  const StopFlag* stop = nullptr);

// Reads the key `charts` of a YAML file, and nothing else of it. Put that in `Results::charts` to have the
// report draw them.
Value charts_in(const std::filesystem::path& file);

// Writes `folder`/index.html, a leaderboard that holds no path, command, environment, seed or stderr, and
// returns its path. It needs gnuplot too.
std::filesystem::path draw_leaderboard(const Results& results, const std::filesystem::path& folder,
                                       const StopFlag* stop = nullptr);

// These two turn results into the text of results.json, and back.
std::string results_json(const Results& results);
Results parse_results(const std::string& json);

// The cells of one of the CSV files, such as "standings", as a list of rows. The first row names the columns.
Value results_table(const Results& results, const std::string& name);

}  // namespace croupier
