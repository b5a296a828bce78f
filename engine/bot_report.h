// What a bot wrote to its stderr, and what it cost. None of it is part of the results, since it varies from
// run to run.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace croupier {

struct BotReport {
  using Seconds = std::chrono::duration<double>;

  std::string agent;
  std::int64_t answers = 0;
  // These two are in real time. They leave out each process's first answer, which includes its start.
  Seconds mean_time{};
  Seconds max_time{};
  std::int64_t peak_memory = 0;  // In bytes, for the largest of its processes and their children.
  std::string log{};             // Of a long log, only the start and the end are kept.
};

}  // namespace croupier
