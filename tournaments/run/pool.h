// Runs workers on a pool of threads. Each plays its batches, or has them played where their code belongs.
#pragma once

#include <functional>

#include "croupier/tournaments/play/batch.h"

namespace croupier {

class Processes;

struct Crew {
  int threads = 1;
  Processes* processes = nullptr;  // A tournament with Python in it needs them.
  std::function<void()> tick{};    // Called on the caller's thread, about 20 times a second.
  std::function<void()> beside{};  // Runs on one more thread, and must return too.
};

// Returns once `source` has no more work.
void run_workers(const Spec& spec, BatchSource& source, const Crew& crew);

}  // namespace croupier
