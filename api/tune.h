// Searching for an agent's best parameters.
#pragma once

#include <filesystem>

#include "croupier/api/run.h"
#include "croupier/tournaments/results/tuned.h"

namespace croupier {

// The file in `options.out` to which `tune` writes the tournament with the parameters that it found.
// An earlier one is moved to previous/. A stopped search leaves it alone, and writes to unfinished/ instead.
constexpr const char* kTunedFile = "tuned.yaml";

// Searches as the tournament's `tune` key says. A search always starts afresh, so `options.start` is ignored.
// A stopped search returns its best parameters so far, or throws Stopped if it has none. Otherwise it
// throws as `run` does.
Tuned tune(const Tournament& tournament, const RunOptions& options = {});

// Draws the course of the search in that folder, and returns the path of its PNG file. Throws as
// `draw_report` does.
std::filesystem::path draw_search(const Tuned& tuned, const std::filesystem::path& folder,
                                  const StopFlag* stop = nullptr);

}  // namespace croupier
