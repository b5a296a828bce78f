// What a net is to learn, and what came of its training.
#pragma once

#include <functional>
#include <memory>

#include "croupier/engine/driver.h"
#include "croupier/framework/measure.h"
#include "croupier/learning/net.h"

namespace croupier::learning {

using MakeAgent = std::function<std::unique_ptr<AnyAgent>()>;

// Seats the agents for the game of that number, and starts it.
using StartGame = std::function<Driver&(std::int64_t number)>;

struct Course {
  const AnyGame* game = nullptr;
  Measure measure = Measure::kWinRate;
  std::int64_t decisions = 0;
  std::uint64_t seed = 0;
  // Each table adds one part to a gradient. So the result depends on their number, and not on the threads.
  int tables = 16;
  // Opens a table at which `own` fills one position. `other` fills the rest, unless the course has an
  // opponent.
  std::function<StartGame(const MakeAgent& own, const MakeAgent& other)> open_table;
};

// How the net did after that many decisions: the mean of its measure, and the standard error of that.
struct Milestone {
  std::int64_t decisions = 0;
  double mean = 0;
  double error = 0;
};

struct Trained {
  Net net;
  // It is against the course's opponent, or else against the final net. It is empty if there was no choice.
  std::vector<Milestone> curve{};
};

}  // namespace croupier::learning
