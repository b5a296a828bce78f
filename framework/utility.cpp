#include "croupier/framework/utility.h"

#include <utility>

namespace croupier {
namespace {

std::int64_t signed_score(const AnyGame& game, std::int64_t score) {
  return game.info().lower_is_better ? -score : score;
}

}  // namespace

PerSeat<std::int64_t> doubled_places(const AnyGame& game, const AnyTable& table) {
  const Outcome& outcome = table.outcome();
  const SeatSet positions = SeatSet::first(game.positions());
  // What the others get from a forfeit may be uneven, and must not change their order.
  const auto& scores = outcome.forfeited.empty() ? outcome.scores : outcome.scores_as_played;
  PerSeat<std::pair<int, std::int64_t>> keys;  // A higher key is better.
  for (const Seat seat : positions) {
    const int group = outcome.winners.contains(seat) ? 1 : outcome.forfeited.contains(seat) ? -1 : 0;
    keys[seat] = {group, group == 0 ? table.place_key(seat).value_or(signed_score(game, scores[seat])) : 0};
  }
  PerSeat<std::int64_t> places;
  for (const Seat seat : table.seats()) {
    const auto own = keys[Seat(seat.index() % game.positions())];
    places[seat] = 1;
    for (const Seat other : positions) places[seat] += keys[other] > own ? 2 : keys[other] == own ? 1 : 0;
  }
  return places;
}

double utility(Measure measure, const AnyGame& game, const AnyTable& table, Seat seat) {
  const Outcome& outcome = table.outcome();
  if (measure == Measure::kPlace) return static_cast<double>(-doubled_places(game, table)[seat]) / 2;
  if (measure == Measure::kScore) return static_cast<double>(signed_score(game, outcome.scores[seat]));
  return outcome.winners.contains(seat) ? 1.0 / outcome.winners.size() : 0;
}

}  // namespace croupier
