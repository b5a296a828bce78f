#include "croupier/tournaments/run/match_table.h"

#include <numeric>

#include "croupier/framework/policy.h"

namespace croupier {

namespace {

const Member& member_of(const Entrant& entrant, int member) {
  return entrant.members()[member % entrant.members().size()];
}

}  // namespace

Player player_for(const Entrant& entrant, int member, const Variant& variant) {
  const Member& own = member_of(entrant, member);
  Player player{entrant.name, own.strategy.make(*variant.game), own.reaction};
  player.agent->play_for(variant.measure);
  player.policy_agent = dynamic_cast<PolicyAgent*>(player.agent.get());
  return player;
}

MatchTable::MatchTable(const Variant& variant, const Match& match, const StopFlag* stop, const Wrap& wrap)
    : variant_(&variant), match_(&match), circle_(variant.game->positions()), driver_(*variant.game, stop) {
  if (!variant.user_metrics.empty()) meter_ = std::make_unique<Meter>(variant);
  if (meter_ && meter_->needs_standings())
    driver_.watch([meter = meter_.get()](const AnyTable& table) { meter->watch(table); });
  listen({});
  for (int side = 0; side < std::ssize(match.sides); ++side) {
    const Entrant& entrant = variant.entrants[match.sides[side].entrant];
    const int seats_in_deal = match.rotations * match.sides[side].copies * variant.game->team_size();
    for (int copy = 0; copy < match.sides[side].copies; ++copy) {
      Occupant& occupant = occupants_.emplace_back(Occupant{.side = side});
      for (int member = 0; member < variant.game->team_size(); ++member) {
        Player& player = occupant.players.emplace_back(player_for(entrant, member, variant));
        const Member& own = member_of(entrant, member);
        if (wrap) player.agent = wrap(std::move(player.agent), own);
        if (meter_) player.agent = meter_->wrap(std::move(player.agent));
        if (own.strategy.account) bots_.push_back({player.agent.get(), seats_in_deal});
      }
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
  key_.emplace(variant_->seed, match_->key, deal);
  for (const auto [agent, seats] : bots_)
    agent->expect_deal({detail::scramble(variant_->seed) + match_->key, deal}, seats);
  std::iota(circle_.begin(), circle_.end(), 0);
  // Two seats have only one circular order.
  if (match_->rotations > 2 || variant_->seating == Seating::kShuffle)
    key_->stream(Stream::kSeating).shuffle(circle_);
}

void MatchTable::choose_rotation(int rotation) {
  std::size_t position = rotation;
  for (int index = 0; index < std::ssize(circle_); ++index) {
    Occupant& occupant = occupants_[circle_[position]];
    int seat = index;
    for (Player& player : occupant.players) {
      driver_.sit(Seat(seat), player);
      sides_[Seat(seat)] = occupant.side;
      seat += static_cast<int>(circle_.size());
    }
    if (++position == circle_.size()) position = 0;
  }
}

Driver& MatchTable::start() {
  if (meter_) meter_->begin_game();
  driver_.start(*key_);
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
