// A page of the standings that is fit to publish.
#pragma once

#include <filesystem>

#include "croupier/framework/stop.h"
#include "croupier/plots/page/page.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {
namespace plots {

// The page, before any chart is drawn.
Page compose_leaderboard(const Results& all);

}  // namespace plots

// Writes `folder`/index.html, and returns its path. The page holds no path, command, environment, seed or
// stderr. Throws InputError if someone else's file has that name, and otherwise as `write_report` does.
std::filesystem::path write_leaderboard(const Results& results, const std::filesystem::path& folder,
                                        const StopFlag* stop = nullptr);

}  // namespace croupier
