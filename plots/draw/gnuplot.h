// Writes gnuplot scripts that hold their own data, and runs them with no shell and no start-up files.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/stop.h"
#include "croupier/plots/draw/chart.h"

namespace croupier::plots {

// Runs the scripts of these names in `folder`, shared among a few processes, and leaves their logs there.
// Throws std::runtime_error, with gnuplot's own words, if it is missing or fails. Throws Stopped too.
void run_gnuplot(const std::vector<std::string>& scripts, const std::filesystem::path& folder,
                 const StopFlag* stop = nullptr);

// Creates `path`, which must not exist. The script draws NAME.svg, NAME.png and, for a user's own chart,
// NAME.pdf in the folder that it is run from.
void write_script(const Chart& chart, std::string_view first_line, const std::filesystem::path& path);

}  // namespace croupier::plots
