// One long operation of the engine, on the thread of the Python code that asked for it.
#pragma once

#include <filesystem>
#include <optional>

#include <nanobind/nanobind.h>

#include "croupier/api/run.h"

namespace croupier::python {

class Job {
 public:
  // They are called as `on_progress(games, total)`, `on_preparing(done, total, unit)` and
  // `on_notice(sentence)`.
  Job(nanobind::callable on_progress, nanobind::callable on_preparing, nanobind::callable on_notice);

  // Returns `work()`. If the job was stopped meanwhile, it lets the engine wind up, and then raises the
  // cause. `catches_ctrl_c` makes the signal stop it at once, even while no Python code runs.
  nanobind::object carry_out(const nanobind::callable& work, bool catches_ctrl_c);

  RunOptions options(int threads, const std::optional<std::filesystem::path>& out);
  const StopFlag* stop() const { return &stop_; }

  // Stops this thread's job for an exception such as KeyboardInterrupt. Returns false if there is no job.
  static bool stop_current(const nanobind::python_error& error);

 private:
  class CtrlC;

  void stop_for(const nanobind::python_error& error);
  template <class Call>
  void call_back(Call call);

  nanobind::callable on_progress_;
  nanobind::callable on_preparing_;
  nanobind::callable on_notice_;
  StopFlag stop_;
  nanobind::object cause_;
};

}  // namespace croupier::python
