// Trains a net, with one set of defaults for every game.
#pragma once

#include "croupier/learning/course.h"

namespace croupier::learning {

// `on_progress` gets the share of the work that is done, on the caller's thread. With one thread, all the
// agents run there too. The result is the same for any number of threads.
Trained train(const Course& course, int threads, const std::function<void(double)>& on_progress);

}  // namespace croupier::learning
