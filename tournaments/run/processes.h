// Decides where a tournament's Python code runs, and looks after the worker processes for it.
//
// A script's own code stays on the thread that started the run, unless the user asks for threads. A plugin's
// goes to workers, which load it afresh.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "croupier/engine/script.h"
#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/run_options.h"

namespace croupier {

enum class Venue : std::uint8_t { kAnyThread, kCallersThread, kWorkerProcess };

class Processes {
 public:
  // The first word of a request to a worker.
  static constexpr const char* kPlay = "play";
  static constexpr const char* kProbe = "probe";

  // Starts the workers, if any are needed. It reads `threads` and `on_notice` of the options.
  Processes(const Spec& spec, const RunOptions& options);

  Venue venue_of(const Spec& spec, const Batch& batch) const;
  bool are_playing() const { return playing_; }
  bool know(const Script& script) const;

  // Any thread may call this. It throws as `ProcessPool::call` does.
  BatchTally play(const Spec& spec, const Batch& batch, const StopFlag& halted) const;

  // The hashes of one subject of `Repeats`, from each worker. There are none if the workers fail.
  std::vector<std::string> probe(std::size_t subject, const StopFlag* stop);

  // Moves the workers' games to the caller's thread, from which it must be called, and tells the user why.
  void give_up(const std::string& cause);

 private:
  void start(const Spec& spec, int count, const std::vector<const Script*>& sent);

  std::function<void(const std::string&)> notify_;
  std::vector<const Script*> known_;  // Those that the workers have.
  std::unique_ptr<ProcessPool> pool_;
  int workers_ = 0;
  std::atomic<bool> playing_ = false;  // Workers may also be there only to probe a game.
};

}  // namespace croupier
