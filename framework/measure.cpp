#include "croupier/framework/measure.h"

#include <stdexcept>
#include <utility>

#include "croupier/framework/any_game.h"

namespace croupier {

// Those who are still in an unfinished game share its win. With two positions, that is both of them.
Scale scale_of(Measure measure, const AnyGame& game, int copies) {
  const int positions = game.positions();
  const Score& score = game.info().score;
  switch (measure) {
    case Measure::kWinRate:
      return {.steps_per_unit = kWinShares,
              .steps = {0, kWinShares},
              .range = {0, 1.0 / copies},
              .unfinished_lead = positions > 2 ? 0.5 : 0};
    case Measure::kPlace:
      return {.steps_per_unit = 2,
              .steps = {2, 2 * positions},
              .range = {(1 + copies) / 2.0, positions - (copies - 1) / 2.0},
              .lower_is_better = true,
              .unfinished_lead = positions > 2 ? positions - 1.0 : 0};
    case Measure::kScore:
      return {.steps_per_unit = score.steps_per_unit,
              .steps = score.range,
              .range = {score.in_units(score.range.min), score.in_units(score.range.max)},
              .lower_is_better = game.info().lower_is_better,
              .jackpot = score.jackpot > 0 ? score.in_units(score.jackpot) : Scale().jackpot,
              .unfinished_lead = score.in_units(score.range.max - score.range.min)};
  }
  throw std::logic_error("there is no such measure");
}

std::int64_t shares_of_each_winner(const AnyGame& game, SeatSet winners) {
  return kWinShares * game.team_size() / winners.size();
}

PerSeat<std::int64_t> half_places(const AnyGame& game, const AnyTable& table) {
  const Outcome& outcome = table.outcome();
  const SeatSet positions = SeatSet::first(game.positions());
  // What the others get from a forfeit may be uneven, and must not change their order.
  const auto& scores = outcome.forfeited.empty() ? outcome.scores : outcome.scores_as_played;
  PerSeat<std::pair<int, std::int64_t>> keys;  // A higher key is better.
  for (const Seat seat : positions) {
    const int group = outcome.winners.contains(seat) ? 1 : outcome.forfeited.contains(seat) ? -1 : 0;
    const std::int64_t score = game.info().lower_is_better ? -scores[seat] : scores[seat];
    keys[seat] = {group, group == 0 ? table.place_key(seat).value_or(score) : 0};
  }
  PerSeat<std::int64_t> places;
  for (const Seat seat : table.seats()) {
    const auto own = keys[Seat(seat.index() % game.positions())];
    places[seat] = 1;
    for (const Seat other : positions) places[seat] += keys[other] > own ? 2 : keys[other] == own ? 1 : 0;
  }
  return places;
}

std::int64_t steps_in(Measure measure, const AnyGame& game, const AnyTable& table, Seat seat) {
  std::int64_t found = 0;
  visit_steps(measure, game, table, {seat}, [&](Seat /*seat*/, std::int64_t steps) { found = steps; });
  return found;
}

std::int64_t utility(Measure measure, const AnyGame& game, const AnyTable& table, Seat seat) {
  const std::int64_t steps = steps_in(measure, game, table, seat);
  return scale_of(measure, game).lower_is_better ? -steps : steps;
}

}  // namespace croupier
