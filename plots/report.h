// Draws results: the charts, and the report that holds them.
#pragma once

#include <filesystem>

#include "croupier/framework/stop.h"
#include "croupier/plots/page/page.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

namespace plots {

// The report, before any chart is drawn.
Page compose_report(const Results& as_stored);

}  // namespace plots

// Writes `folder`/plots/ and `folder`/report.html. Throws std::runtime_error if gnuplot is missing or fails,
// and Stopped once `stop` is raised. The old report and its charts then stay as they were.
void write_report(const Results& results, const std::filesystem::path& folder,
                  const StopFlag* stop = nullptr);

// Draws one game's cards over time as `stem`.svg, .png and .gp. Throws as `write_report` does.
void write_timeline(const Results& results, const Timeline& timeline, const std::filesystem::path& stem,
                    const StopFlag* stop = nullptr);

}  // namespace croupier
