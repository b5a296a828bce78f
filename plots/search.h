// Draws a search for an agent's best parameters.
#pragma once

#include <filesystem>

#include "croupier/framework/stop.h"
#include "croupier/tournaments/results/tuned.h"

namespace croupier {

// Draws the measure and each parameter against games played, as `stem`.svg, .png and .gp.
// Throws std::runtime_error if gnuplot is missing or fails, and Stopped once `stop` is raised.
void write_search(const Tuned& tuned, const std::filesystem::path& stem, const StopFlag* stop = nullptr);

}  // namespace croupier
