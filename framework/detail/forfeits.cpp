#include "croupier/framework/detail/forfeits.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace croupier::detail {
namespace {

// Shares what the forfeits cost evenly among the other teams, as far as the range of scores has room. If it
// has too little, the scores summed to zero only by chance, and they stay as they are.
void share_out(const GameInfo& info, SeatSet seats, const Outcome& played, PerSeat<std::int64_t>& scores) {
  const std::int64_t better = info.lower_is_better ? -1 : 1;
  const std::int64_t best = info.lower_is_better ? info.score.range.min : info.score.range.max;
  const auto room = [&](Seat seat) { return better * (best - played.scores[seat]); };
  std::int64_t sum = 0;
  std::int64_t owed = 0;
  std::int64_t all_room = 0;
  std::vector<Seat> others;
  for (const Seat seat : info.teams > 0 ? SeatSet::first(info.teams) : seats) {
    sum += played.scores[seat];
    owed += better * (played.scores[seat] - scores[seat]);
    if (played.forfeited.contains(seat)) continue;
    others.push_back(seat);
    all_room += room(seat);
  }
  if (info.seats_alike || sum != 0 || all_room < owed) return;
  std::ranges::sort(others, {}, [&](Seat seat) { return std::pair(room(seat), seat.index()); });
  auto left = std::ssize(others);
  for (const Seat seat : others) {
    const std::int64_t share = std::min(room(seat), owed / left--);
    for (const Seat partner : info.team_of(seat, seats)) scores[partner] += better * share;
    owed -= share;
  }
}

// The game's own metrics leave the game out. An agent's metric that restates the score follows it.
void restate_samples(const GameInfo& info, const PerSeat<std::int64_t>& scores, Outcome& outcome) {
  std::erase_if(outcome.samples,
                [&](const Sample& sample) { return info.metrics.at(sample.metric).of == Metric::Of::kGame; });
  for (Sample& sample : outcome.samples) {
    const Metric& metric = info.metrics[sample.metric];
    const double change = info.score.in_units(scores[sample.seat] - outcome.scores[sample.seat]);
    sample.total +=
        std::llround(change * metric.per_score * static_cast<double>(metric.steps_per_unit * sample.weight));
  }
}

}  // namespace

void add_forfeit(const GameInfo& info, SeatSet seats, Seat seat, Outcome& outcome) {
  const SeatSet all = outcome.forfeited | info.team_of(seat, seats);
  if (all != seats || outcome.forfeited.empty() || info.seats_alike) outcome.forfeited = all;
}

void settle_forfeits(const GameInfo& info, SeatSet seats, const PlaceKey& place_key, Outcome& outcome) {
  outcome.ending = Ending::kForfeit;
  outcome.winners = outcome.winners - outcome.forfeited;
  if (outcome.winners.empty()) {
    const auto key = [&](Seat seat) {
      return place_key(seat).value_or(info.lower_is_better ? -outcome.scores[seat] : outcome.scores[seat]);
    };
    for (const Seat seat : highest(seats - outcome.forfeited, key))
      outcome.winners = outcome.winners | info.team_of(seat, seats);
  }
  PerSeat<std::int64_t> scores = outcome.scores;
  for (const Seat seat : outcome.forfeited) scores[seat] = info.worst_score();
  share_out(info, seats, outcome, scores);
  restate_samples(info, scores, outcome);
  outcome.scores_as_played = std::exchange(outcome.scores, scores);
}

}  // namespace croupier::detail
