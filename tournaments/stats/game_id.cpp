#include "croupier/tournaments/stats/game_id.h"

#include <charconv>

#include <fmt/format.h>

namespace croupier {
namespace {

template <class T>
bool take_part(std::string_view& text, char letter, T& index) {
  if (!text.starts_with(letter)) return false;
  const auto [end, error] = std::from_chars(text.data() + 1, text.data() + text.size(), index);
  text.remove_prefix(end - text.data());
  if (error != std::errc() || index < 1) return false;
  --index;
  return true;
}

}  // namespace

std::optional<GameId> GameId::parse(std::string_view text) {
  GameId id;
  const bool read =
      take_part(text, 'v', id.variant) && take_part(text, 'm', id.match) && take_part(text, 'g', id.game);
  return read && text.empty() ? std::optional(id) : std::nullopt;
}

std::string GameId::text() const { return fmt::format("v{}m{}g{}", variant + 1, match + 1, game + 1); }

}  // namespace croupier
