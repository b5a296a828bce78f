// Runs workers on a pool of threads. For a game or an agent in Python, each thread feeds a process.
#pragma once

#include <functional>

#include "croupier/tournaments/run/batch.h"

namespace croupier {

// Returns once `source` has no more work. Meanwhile it calls `tick` on this thread, about 20 times a second.
// `beside`, if given, runs on one more thread, and must return too.
void run_workers(const Spec& spec, BatchSource& source, int threads, const std::function<void()>& tick,
                 const std::function<void()>& beside = {});

}  // namespace croupier
