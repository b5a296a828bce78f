// The generator xoshiro256++ of Blackman and Vigna. Games and agents draw through `Random`.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "croupier/framework/detail/hashing.h"

namespace croupier {

class Generator {
 public:
  [[gnu::always_inline]] constexpr explicit Generator(std::uint64_t seed, std::uint64_t more_seed = 0)
      : state_{detail::scramble(seed + kStride), detail::scramble(more_seed + 2 * kStride),
               detail::scramble(seed + 3 * kStride), detail::scramble(more_seed + 4 * kStride)} {}

  constexpr std::uint64_t operator()() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  constexpr int below(int count) {
    return static_cast<int>(static_cast<__uint128_t>((*this)()) * static_cast<std::uint32_t>(count) >> 64);
  }

 private:
  static constexpr std::uint64_t kStride = 0x9E3779B97F4A7C15;  // 2^64 over the golden ratio.

  std::array<std::uint64_t, 4> state_;
};

}  // namespace croupier
