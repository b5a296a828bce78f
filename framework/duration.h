// Simulated time, counted in ticks of one microsecond.
#pragma once

#include <chrono>
#include <cstdint>

namespace croupier {

using Duration = std::chrono::microseconds;

// A moment, as the time since the game began.
using Time = Duration;

constexpr Duration kTick{1};
constexpr std::int64_t kTicksPerSecond = Duration(std::chrono::seconds(1)).count();

constexpr double to_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

// Rounds to the nearest whole number of ticks. `ticks` must not be negative.
constexpr Duration round_to_ticks(double ticks) {
  return Duration{(static_cast<Duration::rep>(2 * ticks) + 1) >> 1};
}

}  // namespace croupier
