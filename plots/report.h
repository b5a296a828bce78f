// Draws results: the charts, and the report that holds them.
#pragma once

#include <filesystem>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// Writes `folder`/plots/ and `folder`/report.html. Throws std::runtime_error if gnuplot is missing or fails.
void write_report(const Results& results, const std::filesystem::path& folder);

// Draws one game's cards over time as `stem`.svg, .png and .gp. Throws as `write_report` does.
void write_timeline(const Results& results, const Timeline& timeline, const std::filesystem::path& stem);

}  // namespace croupier
