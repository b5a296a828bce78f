// Puts charts in a folder that may also hold other people's files, and leaves those alone.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "croupier/framework/stop.h"
#include "croupier/plots/draw/chart.h"

namespace croupier::plots {

// Draws a report's charts in place of the last report's, and returns the SVG of each. A chart whose name is
// taken gets a number after it. If gnuplot fails or is stopped, the folder stays as it was.
std::vector<std::string> draw_gallery(std::vector<Chart> charts, const std::filesystem::path& folder,
                                      const StopFlag* stop = nullptr);

// The same for the user's own charts, which come as a PDF too. Those of earlier reports stay.
std::vector<std::string> draw_own_charts(std::vector<Chart> charts, const std::filesystem::path& folder,
                                         const StopFlag* stop = nullptr);

// Draws `stem`.svg, .png and .gp, which later reports leave in place. Throws if that name is taken.
void draw_alone(Chart chart, const std::filesystem::path& stem, const StopFlag* stop = nullptr);

}  // namespace croupier::plots
