// Puts charts in a folder that may also hold other people's files, and leaves those alone.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "croupier/engine/support/files.h"
#include "croupier/framework/stop.h"
#include "croupier/plots/draw/chart.h"

namespace croupier::plots {

// Draws a report's charts, and returns the SVG of each. Once `drafts` is committed, they take the place of
// the last report's, but the user's own charts of earlier reports stay. A chart whose name is taken gets a
// number after it.
std::vector<std::string> draw_gallery(std::vector<Chart> charts, const std::filesystem::path& folder,
                                      Drafts& drafts, const StopFlag* stop = nullptr);

// Returns the SVG of each chart, and keeps no files. The charts' names must differ.
std::vector<std::string> draw_svgs(const std::vector<Chart>& charts, const StopFlag* stop = nullptr);

// Draws `stem`.svg, .png and .gp, which later reports leave in place. Throws if that name is taken.
void draw_alone(Chart chart, const std::filesystem::path& stem, const StopFlag* stop = nullptr);

}  // namespace croupier::plots
