// A worker process's side of a run that has Python in it.
#pragma once

#include <memory>
#include <string>

#include "croupier/framework/registry.h"

namespace croupier {

struct Spec;

class Worker {
 public:
  // Loads the tournament that `setup` describes, with its plugins.
  Worker(const std::string& setup, Registry registry);

  // Answers a request that was given to `ProcessPool::call`.
  std::string answer(const std::string& request);

 private:
  Registry registry_;
  std::shared_ptr<const Spec> whole_;
  std::shared_ptr<const Spec> current_ = whole_;  // In a search, this is the latest trial.
};

}  // namespace croupier
