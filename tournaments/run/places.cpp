#include "croupier/tournaments/run/places.h"

#include <utility>

namespace croupier {

PerSeat<std::int64_t> doubled_places(const AnyGame& game, const AnyTable& table,
                                     const std::optional<Fault>& fault) {
  const Outcome& outcome = table.outcome();
  const SeatSet positions = SeatSet::first(game.positions());
  PerSeat<std::pair<int, std::int64_t>> keys;  // A higher key is better.
  for (const Seat seat : positions) {
    const std::int64_t by_score = game.info().lower_is_better ? -outcome.scores[seat] : outcome.scores[seat];
    const bool at_fault = fault && fault->seat.index() % game.positions() == seat.index();
    const bool won = outcome.winners.contains(seat);
    keys[seat] = {won ? 1 : at_fault ? -1 : 0, won ? 0 : table.place_key(seat).value_or(by_score)};
  }
  PerSeat<std::int64_t> places;
  for (const Seat seat : positions) {
    places[seat] = 1;
    for (const Seat other : positions)
      places[seat] += keys[other] > keys[seat] ? 2 : keys[other] == keys[seat] ? 1 : 0;
  }
  return places;
}

}  // namespace croupier
