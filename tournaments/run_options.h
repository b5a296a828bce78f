// How to run a tournament, and what a run returns.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "croupier/engine/bot_report.h"
#include "croupier/framework/stop.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

// What to do if the results folder holds an unfinished run.
enum class Start : std::uint8_t {
  kFresh,   // Refuse to run.
  kForce,   // Start afresh in spite of it.
  kResume,  // Go on with it. This also extends a finished run to a larger number of games.
};

struct Progress {
  std::int64_t games = 0;  // Played so far, including those from before a resume.
  std::int64_t total = 0;  // It falls when matches stop early.
};

// The work that comes before the first game, such as a training.
struct Preparing {
  std::int64_t done = 0;
  std::int64_t total = 0;  // It may be an estimate.
  std::string unit;        // Such as "decisions to train Ann".
};

// The callbacks are called on the thread that started the run. If one throws, the run fails with that
// exception.
struct RunOptions {
  int threads = 0;                             // 0 means all cores.
  std::optional<std::filesystem::path> out{};  // The results folder. Without one, nothing is stored.
  Start start = Start::kFresh;
  std::function<void(const Progress&)> on_progress{};   // Called about 20 times a second.
  std::function<void(const std::string&)> on_notice{};  // Gets each sentence that the user should read.
  const StopFlag* stop = nullptr;  // Raising it ends the run early, with the results so far.
  bool allow_changes = false;  // Resume although the code has changed. The results then say what they mix.
  std::function<void(const Preparing&)> on_preparing{};  // Called as often as `on_progress`.
};

struct Run {
  Results results;  // Its `complete` is false if the run was stopped.
  int threads = 0;
  std::int64_t games = 0;  // Played by this run, without those from before a resume.
  std::chrono::duration<double> wall_time{};
  std::vector<BotReport> bots{};  // After a resume, these cover the earlier games too.
};

}  // namespace croupier
