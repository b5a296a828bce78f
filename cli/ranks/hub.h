// Rank 0 of an MPI job: it lends the other ranks to the run.
#pragma once

#include <vector>

#include "croupier/cli/ranks/wire.h"
#include "croupier/tournaments/run/runner.h"

namespace croupier::cli {

class Hub final : public Helpers {
 public:
  explicit Hub(Wire& wire);
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;
  ~Hub() override;  // Lets the other ranks exit.

  int threads() const override;
  void serve(const Spec& spec, const std::string& signature, Dispatcher& dispatcher) noexcept override;

 private:
  void exchange(Dispatcher& dispatcher);

  Wire* wire_;
  std::vector<int> threads_;  // By rank.
};

}  // namespace croupier::cli
