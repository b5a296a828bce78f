// Draws results: the report with its charts, the leaderboard, and the charts that stand alone.
#pragma once

#include <filesystem>

#include "croupier/framework/stop.h"
#include "croupier/plots/page/page.h"
#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/results/solution.h"
#include "croupier/tournaments/results/tuned.h"

namespace croupier {

namespace plots {

// The two pages, before any chart is drawn.
Page compose_report(const Results& as_stored);
Page compose_leaderboard(const Results& all);

}  // namespace plots

// Writes `folder`/plots/ and `folder`/report.html. Throws std::runtime_error if gnuplot is missing or fails,
// and Stopped once `stop` is raised. The old report and its charts then stay as they were.
void write_report(const Results& results, const std::filesystem::path& folder,
                  const StopFlag* stop = nullptr);

// Draws one game's cards over time as `stem`.svg, .png and .gp. Throws as `write_report` does.
void write_timeline(const Results& results, const Timeline& timeline, const std::filesystem::path& stem,
                    const StopFlag* stop = nullptr);

// A page of the standings that is fit to publish.

// Writes `folder`/index.html, and returns its path. The page holds no path, command, environment, seed or
// stderr. Throws InputError if someone else's file has that name, and otherwise as `write_report` does.
std::filesystem::path write_leaderboard(const Results& results, const std::filesystem::path& folder,
                                        const StopFlag* stop = nullptr);

// Draws the measure and each parameter against games played, as `stem`.svg, .png and .gp.
void write_search(const Tuned& tuned, const std::filesystem::path& stem, const StopFlag* stop = nullptr);

// Draws each solution's exploitability against its iterations, in the same forms.
void write_convergence(const std::vector<SolvedVariant>& variants, Measure measure,
                       const std::string& score_unit, const std::filesystem::path& stem,
                       const StopFlag* stop = nullptr);

}  // namespace croupier
