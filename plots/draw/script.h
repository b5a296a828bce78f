// A chart as a gnuplot script that holds its own data.
#pragma once

#include <filesystem>
#include <string_view>

#include "croupier/plots/draw/chart.h"

namespace croupier::plots {

// Creates `path`, which must not exist. The script draws NAME.svg, NAME.png and, for a user's own chart,
// NAME.pdf in the folder that it is run from.
void write_script(const Chart& chart, std::string_view first_line, const std::filesystem::path& path);

}  // namespace croupier::plots
