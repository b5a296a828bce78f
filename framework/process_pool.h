// Forked copies of this process, for code that threads cannot run side by side.
#pragma once

#include <optional>
#include <string>

#include "croupier/framework/stop.h"

namespace croupier {

// The processes end with the pool. Any thread may call its members.
class ProcessPool {
 public:
  virtual ~ProcessPool() = default;

  // Waits for a process to answer the request. Returns nothing if that failed, or if the flag is raised.
  virtual std::optional<std::string> call(const std::string& request, const StopFlag& stop) = 0;

  // Says that a request which failed in a process has succeeded here. The pool then warns the user, and
  // answers no more requests.
  virtual void give_up() = 0;
};

}  // namespace croupier
