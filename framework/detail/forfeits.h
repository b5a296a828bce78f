// What a forfeit does to the outcome of a game.
#pragma once

#include <functional>
#include <optional>

#include "croupier/framework/game_info.h"
#include "croupier/framework/outcome.h"

namespace croupier::detail {

// Adds the seat's team to `outcome.forfeited`, unless it has already won because all its rivals forfeited.
void add_forfeit(const GameInfo& info, SeatSet seats, Seat seat, Outcome& outcome);

using PlaceKey = std::function<std::optional<std::int64_t>(Seat)>;

// Gives the seats that forfeited the worst score, and passes any win of theirs to the next best. If the
// scores summed to zero, the others share what those seats lose by it. No other seat's result gets worse.
void settle_forfeits(const GameInfo& info, SeatSet seats, const PlaceKey& place_key, Outcome& outcome);

template <class G>
[[gnu::noinline, gnu::cold]] void settle_forfeits(const G& game, const typename G::Rules& rules,
                                                  SeatSet seats, Outcome& outcome) {
  const auto place_key = [&]([[maybe_unused]] Seat seat) -> std::optional<std::int64_t> {
    if constexpr (requires { game.place_key(seat); }) {
      return game.place_key(seat);
    } else {
      return std::nullopt;
    }
  };
  settle_forfeits(describe<G>(rules, seats.size()), seats, PlaceKey(place_key), outcome);
}

}  // namespace croupier::detail
