// The values from `min` to `max`, with both ends included.
#pragma once

namespace croupier {

template <class T>
struct Range {
  T min;
  T max;

  constexpr bool contains(const T& value) const { return min <= value && value <= max; }
  constexpr bool operator==(const Range&) const = default;
};

}  // namespace croupier
