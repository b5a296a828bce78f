// What a run needs to know of a game or an agent that an interpreter runs, as Python does.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "croupier/framework/stop.h"

namespace croupier {

// Something whose content decides how a game or an agent plays. It is either a file or an object in memory.
struct CodePart {
  std::string name;
  std::filesystem::path file{};
  std::function<std::string()> digest{};  // For an object in memory, this hashes its present content.
  bool is_data = false;                   // Data may turn out to be the run's own output, such as a log.
};

// Worker processes, which end with the pool. Any thread may call it.
class ProcessPool {
 public:
  virtual ~ProcessPool() = default;

  // Waits for the answer of the worker that has been idle longest. Throws Stopped once the flag is raised,
  // and std::runtime_error if the worker fails.
  virtual std::string call(const std::string& request, const StopFlag* stop) = 0;
};

class Script {
 public:
  virtual ~Script() = default;

  // Whether it comes from a file under `plugins`, which another process can load for itself.
  virtual bool is_plugin() const = 0;

  // Whether its code uses sets, whose order differs from one process to the next.
  virtual bool uses_sets() const = 0;

  virtual std::vector<CodePart> parts() const = 0;

  // Starts workers of this script's interpreter. Each makes a `Worker` (api/worker.h) from `setup`, and gets
  // a copy of the scripts in `sent`. Throws std::runtime_error if that cannot be done.
  virtual std::unique_ptr<ProcessPool> start_workers(int count, const std::string& setup,
                                                     const std::vector<const Script*>& sent) const = 0;
};

}  // namespace croupier
