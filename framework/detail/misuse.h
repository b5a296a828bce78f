// Reports a mistake in the code of a game or an agent. These checks stay on in release builds.
#pragma once

#include <stdexcept>

namespace croupier::detail {

[[noreturn, gnu::noinline, gnu::cold]] inline void misuse(const char* cause) {
  throw std::logic_error(cause);
}

constexpr void expect(bool holds, const char* cause) {
  if (!holds) [[unlikely]]
    misuse(cause);
}

constexpr bool is_below(int index, int count) {
  return static_cast<unsigned>(index) < static_cast<unsigned>(count);
}

}  // namespace croupier::detail
