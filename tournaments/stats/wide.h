// Integers for sums that no run can overflow.
#pragma once

#include <cstdint>

namespace croupier {

// A deal's number is below 2^63, and the limits on a file allow under 2^57 deals. Their sum needs 120 bits.
using Wide = __int128_t;

// A sum of their products needs 183.
struct Wider {
  __uint128_t low = 0;
  std::int64_t high = 0;  // With the sign.

  constexpr Wider() = default;
  constexpr Wider(Wide number) : low(static_cast<__uint128_t>(number)), high(number < 0 ? -1 : 0) {}

  constexpr void operator+=(const Wider& other) {
    low += other.low;
    high += other.high + (low < other.low ? 1 : 0);
  }
  constexpr bool operator==(const Wider&) const = default;
};

}  // namespace croupier
