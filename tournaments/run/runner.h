// Plays a whole tournament.
#pragma once

#include <string>

#include "croupier/tournaments/run/dispatcher.h"
#include "croupier/tournaments/run_options.h"

namespace croupier {

// Workers in other processes.
class RemoteWorkers {
 public:
  virtual ~RemoteWorkers() = default;
  virtual int threads() const = 0;

  // Passes batches to them and tallies back, until the dispatcher has no more or is halted. It runs on a
  // thread of its own, and reports errors to the dispatcher.
  virtual void serve(const Spec& spec, const std::string& signature, Dispatcher& dispatcher) noexcept = 0;
};

// Its prepared agents must have their weights. `prepared` says how they came by them, for the results.
Run run_spec(const Spec& spec, const RunOptions& options, RemoteWorkers* remote = nullptr,
             const std::vector<Prepared>& prepared = {});

}  // namespace croupier
