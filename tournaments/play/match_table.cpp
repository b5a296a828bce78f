#include "croupier/tournaments/play/match_table.h"

#include <numeric>

namespace croupier {

MatchTable::MatchTable(const Variant& variant, const Match& match, const StopFlag* stop, Record record)
    : variant_(&variant),
      match_(&match),
      lineup_(variant),
      circle_(variant.game->positions()),
      has_bot_(!bots_among(variant.members_in(match)).empty()),
      driver_(*variant.game, stop) {
  if (!variant.user_metrics.empty() || !variant.splits.empty()) meter_ = std::make_unique<Meter>(variant);
  if (meter_ && meter_->needs_standings())
    driver_.watch([meter = meter_.get()](const AnyTable& table) { meter->watch(table); });
  if (has_bot_ || record >= Record::kDecisions || (meter_ && meter_->needs_moves())) driver_.keep_moves();
  listen({});
  for (int side = 0; side < std::ssize(match.sides); ++side) {
    for (int copy = 0; copy < match.sides[side].copies; ++copy) {
      sides_[lineup_.size()] = side;
      lineup_.add(variant.entrants[match.sides[side].entrant]);
    }
  }
}

void MatchTable::listen(const std::function<void(const TraceEntry&)>& on_event) {
  if (!meter_ || !meter_->needs_trace()) return driver_.listen(on_event);
  if (!on_event)
    return driver_.listen([meter = meter_.get()](const TraceEntry& entry) { meter->hear(entry); });
  driver_.listen([meter = meter_.get(), on_event](const TraceEntry& entry) {
    meter->hear(entry);
    on_event(entry);
  });
}

void MatchTable::choose_deal(std::int64_t deal) {
  key_ = DealKey(variant_->seed, match_->key, deal_ = deal);
  std::iota(circle_.begin(), circle_.end(), 0);
  // Two seats have only one circular order.
  if (match_->rotations > 2 || variant_->seating == Seating::kShuffle)
    key_.stream(Stream::kSeating).shuffle(circle_);
}

void MatchTable::choose_rotation(int rotation) {
  const bool stay_seated = match_->rotations == 1 && variant_->seating != Seating::kShuffle && !has_bot_;
  if (std::exchange(seated_, true) && stay_seated) return;
  if (match_->in_turn) circle_.front() = rotation;
  lineup_.arrange(circle_, match_->in_turn ? 0 : rotation);
  for (const Seat seat : SeatSet::first(variant_->game->seats())) {
    Player& player = lineup_.player_at(seat);
    driver_.sit(seat, player);
    side_at_[seat] = sides_[lineup_.team_at(seat)];
    if (!has_bot_) continue;
    const int seats =
        match_->games_of_each_side() * match_->sides[side_at(seat)].copies * variant_->game->team_size();
    player.agent->expect_deal({detail::scramble(variant_->seed) + match_->key, deal_}, seats);
  }
}

Driver& MatchTable::start() {
  if (meter_) meter_->begin_game();
  driver_.start(key_);
  return driver_;
}

EntrantFailure MatchTable::blame(const PlayerFailure& failure) const {
  return {match_->sides[side_at(failure.seat())].entrant, failure.what(), failure.cause()};
}

template <class Play>
const Outcome& MatchTable::start_and(Play play) {
  try {
    start();
    play();
    return outcome();
  } catch (const PlayerFailure& failure) {
    throw blame(failure);
  }
}

const Outcome& MatchTable::play() {
  return start_and([&] { driver_.run(); });
}

const Outcome& MatchTable::play(const Watchers& watchers) {
  listen(watchers.on_event);
  return start_and([&] {
    while (true) {
      driver_.pass_on_trace();
      if (watchers.on_step) watchers.on_step(driver_.table());
      if (driver_.table().over()) return;
      throw_if_raised(driver_.table().stop());
      driver_.step();
    }
  });
}

}  // namespace croupier
