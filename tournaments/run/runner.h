// Plays a whole tournament.
#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/run/dispatcher.h"

namespace croupier {

struct RunOptions {
  int threads = 0;                              // 0 for all cores.
  std::optional<std::filesystem::path> folder;  // Where to store the results. None stores nothing.
  std::function<void(const Dispatcher::Progress&)> on_progress;
  std::function<void(const std::string&)> on_notice;  // Something that the user should know.
};

struct Run {
  Results results;
  int threads = 0;
  std::int64_t games = 0;  // Played by this run.
  std::chrono::duration<double> wall_time{};
};

Run run_spec(Spec spec, const RunOptions& options);

}  // namespace croupier
