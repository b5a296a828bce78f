// The name of one game of a tournament, from which it can be played again alone.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace croupier {

// Each part counts from 0 here, and from 1 in the text: "v1m3g17".
struct GameId {
  int variant = 0;
  int match = 0;
  std::int64_t game = 0;  // Within its match: deal * rotations + rotation.

  static std::optional<GameId> parse(std::string_view text);
  std::string text() const;
  auto operator<=>(const GameId&) const = default;
};

}  // namespace croupier
