// A worker process's side of a run that has Python in it.
#pragma once

#include <memory>
#include <string>

#include "croupier/api/tournament.h"

namespace croupier {

struct Spec;

class Worker {
 public:
  // Loads the tournament that `setup` describes, with its plugins.
  Worker(const std::string& setup, Registry registry);

  // Answers a request that was given to `ProcessPool::call`.
  std::string answer(const std::string& request);

 private:
  const Spec& spec_of(const std::string& trial);

  Tournament tournament_;
  std::shared_ptr<const Spec> trial_;  // The latest trial of a search.
};

}  // namespace croupier
