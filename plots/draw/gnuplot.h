// Runs the gnuplot program, with no shell and no start-up files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "croupier/framework/stop.h"

namespace croupier::plots {

// Runs the scripts of these names in `folder`, shared among a few processes, and leaves their logs there.
// Throws std::runtime_error, with gnuplot's own words, if it is missing or fails. Throws Stopped too.
void run_gnuplot(const std::vector<std::string>& scripts, const std::filesystem::path& folder,
                 const StopFlag* stop = nullptr);

}  // namespace croupier::plots
