#include "croupier/tournaments/run/match_table.h"

#include <numeric>

namespace croupier {

MatchTable::MatchTable(const Variant& variant, const Match& match, const Wrap& wrap)
    : variant_(&variant), match_(&match), table_(variant.game->make_table()), circle_(variant.game->seats()) {
  for (int side = 0; side < std::ssize(match.sides); ++side) {
    const Entrant& entrant = variant.entrants[match.sides[side].entrant];
    for (int copy = 0; copy < match.sides[side].copies; ++copy) {
      std::unique_ptr<AnyAgent> agent = entrant.strategy.make(*variant.game);
      occupants_.push_back(
          {wrap ? wrap(std::move(agent), entrant) : std::move(agent), &entrant.reaction, side});
    }
  }
}

void MatchTable::choose_deal(std::int64_t deal) {
  key_.emplace(variant_->seed, match_->key, deal);
  std::iota(circle_.begin(), circle_.end(), 0);
  // Two seats have only one circular order.
  if (match_->rotations > 2) key_->stream(Stream::kSeating).shuffle(circle_);
}

template <class Play>
void MatchTable::guard(Play play) {
  try {
    allow_forfeit(*table_, players_, fault_, play);
  } catch (const AgentFailure& failure) {
    const Seat seat = players_.deciding();
    throw EntrantFailure(match_->sides[side_at(seat)].entrant,
                         entrant_at(seat).name + " cannot play: " + failure.what(), failure.what());
  }
}

void MatchTable::begin(int rotation, bool watched) {
  std::size_t position = rotation;
  for (int index = 0; index < std::ssize(circle_); ++index) {
    const Occupant& occupant = occupants_[circle_[position]];
    players_.sit(Seat(index), *occupant.agent, *occupant.reaction);
    sides_[Seat(index)] = occupant.side;
    if (++position == circle_.size()) position = 0;
  }
  fault_.reset();
  table_->set_tracing(watched || players_.observe());
  table_->start(*key_);
  guard([&] { players_.begin_game(*key_); });
}

const Outcome& MatchTable::end() {
  const Outcome& outcome = table_->outcome();
  players_.end_game(outcome);
  return outcome;
}

const Outcome& MatchTable::play(int rotation) {
  begin(rotation, false);
  guard([&] { table_->play_out(players_); });
  if (fault_) players_.hear(table_->trace());
  return end();
}

const Outcome& MatchTable::play_watched(int rotation, const Watch& watch) {
  begin(rotation, true);
  while (true) {
    watch(*table_);
    if (table_->over()) break;
    guard([&] {
      players_.hear(table_->trace());
      table_->clear_trace();
      table_->play_event(players_);
    });
  }
  players_.hear(table_->trace());
  return end();
}

}  // namespace croupier
