// Plays a whole tournament.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/run/dispatcher.h"
#include "croupier/tournaments/run/run_store.h"

namespace croupier {

// Workers in other processes.
class Helpers {
 public:
  virtual ~Helpers() = default;
  virtual int threads() const = 0;

  // Passes batches to them and tallies back, until the dispatcher has no more or is halted. It runs on a
  // thread of its own, and reports errors to the dispatcher.
  virtual void serve(const Spec& spec, const std::string& signature, Dispatcher& dispatcher) noexcept = 0;
};

struct RunOptions {
  int threads = 0;                              // 0 for all cores.
  std::optional<std::filesystem::path> folder;  // Where to keep the run. None stores nothing.
  Start start = Start::kFresh;
  Helpers* helpers = nullptr;
  // About 20 times a second. Halting the dispatcher ends the run, with the results so far.
  std::function<void(Dispatcher&)> on_tick;
  Notify on_notice;  // Something that the user should know.
};

struct Run {
  Results results;
  int threads = 0;
  std::int64_t games = 0;  // Played by this run, and not by one that it resumed.
  std::chrono::duration<double> wall_time{};
};

Run run_spec(Spec spec, const RunOptions& options);

}  // namespace croupier
