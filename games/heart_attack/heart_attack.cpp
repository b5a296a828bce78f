#include "croupier/games/heart_attack/heart_attack.h"

#include "croupier/framework/registry.h"
#include "croupier/framework/stock.h"
#include "croupier/games/games.h"

namespace croupier::heart_attack {
namespace {

using namespace std::chrono_literals;

enum MetricId : std::uint8_t { kFlips, kMatches, kSlaps, kFalseSlaps, kPilesWon, kOwnFalseSlaps, kReaction };

}  // namespace

GameInfo HeartAttack::describe(const Rules& /*rules*/) {
  constexpr auto kAgent = Metric::Of::kAgent;
  return {.score = {"cards", {0, kDeckSize}},
          .metrics = {{"flips", "flips", "cards flipped"},
                      {"matches", "matches", "flips that made a match"},
                      {"slaps", "slaps", "slaps that landed"},
                      {"false_slaps", "slaps", "slaps that landed on no match"},
                      {"piles_won", "piles", "piles that it took", kAgent},
                      {"false_slaps", "slaps", "its slaps that landed on no match", kAgent},
                      {"reaction", "ms", "time from the flip, for each slap that it started", kAgent,
                       Metric::Kind::kReaction, Duration(1ms).count()}},
          .reaction = Reaction(Reaction::Model::kLognormal, 250ms, 50ms)};
}

void HeartAttack::start(Table& table) {
  Stock<Card, kDeckSize> stock(kStandardDeck, rules_->deck);
  for (int round = kDeckSize / seats_.size(); round > 0; --round) {
    for (const Seat seat : seats_) hands_[seat].add(stock.draw(table.deck()));
  }
  for (const Card card : stock.cards()) set_aside_.add(card);
  if (rules_->time_limit) table.schedule(*rules_->time_limit, TimeUp{});
  await_flip(table);
  offer_blind_slaps(table);
}

void HeartAttack::on(Flip, Table& table) {
  if (flips_ == rules_->max_flips) return table.abandon();
  const Seat flipper = last_flipper_ = still_in_.after(last_flipper_);
  const Card card = hands_[flipper].take();
  pile_.add(card);
  ++flips_;
  matches_ += pile_.shows_match() ? 1 : 0;
  table.announce("flips", flipper, with("card", card), with("match", pile_.shows_match()));

  drop_out_if_empty(flipper, table);
  if (still_in_.single()) return finish(still_in_, table);

  const SeatSet hands_free = still_in_ - table.under_way<Slap>() - table.under_way<BlindSlap>();
  const SeatSet blind = hands_free & committed_;
  for (const Seat seat : blind) {
    table.withdraw<Slap>({seat});
    table.ask<BlindSlap>(seat, {kSlap});
  }
  table.ask_each<Slap>(hands_free - blind, {kSlap, kPass});
  await_flip(table);
  offer_blind_slaps(table);
}

void HeartAttack::on_start(Slap slap, Duration delay, Table& table) {
  table.measure(kReaction, slap.seat, delay.count());
  table.tell({slap.seat}, "reaches for the pile", slap.seat, with("reaction", delay));
  if (rules_->flips_wait) table.cancel<Flip>();
}

void HeartAttack::on(Slap slap, Table& table) {
  table.withdraw_all<Slap, BlindSlap>();  // Only the first hand on the pile counts.
  ++slaps_;
  const bool right = pile_.shows_match();
  table.announce("slaps", slap.seat, with("match", right));
  if (!right) ++false_slaps_[slap.seat];
  if (right || rules_->false_slap == FalseSlap::kTakesPile) {
    take_pile(slap.seat, table);
  } else {
    pay_penalty(slap.seat, table);
  }
  if (still_in_.single()) return finish(still_in_, table);
  if (rules_->flips_wait) await_flip(table);
  offer_blind_slaps(table);
}

void HeartAttack::on(Commit commit, Table& table) {
  committed_.insert(commit.seat);
  table.tell({commit.seat}, "commits to a blind slap", commit.seat);
}

void HeartAttack::on(TimeUp, Table& table) {
  table.announce("calls time", std::nullopt);
  finish(highest(still_in_, [&](Seat seat) { return cards_held(seat); }), table);
}

void HeartAttack::await_flip(Table& table) {
  table.schedule(table.chance().poisson_gap(rules_->flip_rate), Flip{});
}

// Seats decide anew after every flip and every slap, so a commitment always rests on the pile as it lies.
void HeartAttack::offer_blind_slaps(Table& table) {
  if (!rules_->blind_slaps) return;
  table.withdraw_all<Commit>();
  committed_ = {};
  table.ask_each<Commit>(still_in_, {kSlap, kPass});
}

void HeartAttack::take_pile(Seat seat, Table& table) {
  table.announce("takes the pile", seat, with("cards", pile_.cards().size()));
  hands_[seat].add_all(pile_.cards());
  pile_.clear();
  ++piles_won_[seat];
}

void HeartAttack::pay_penalty(Seat seat, Table& table) {
  const SeatSet others = still_in_ - SeatSet{seat};
  const int owed = std::min(rules_->penalty, cards_held(seat));
  Seat receiver = seat;
  for (int paid = 0; paid < owed; ++paid) {
    receiver = others.after(receiver);
    hands_[receiver].add(hands_[seat].take());
  }
  table.announce("pays", seat, with("cards", owed));
  drop_out_if_empty(seat, table);
}

void HeartAttack::drop_out_if_empty(Seat seat, Table& table) {
  if (!hands_[seat].empty()) return;
  still_in_.erase(seat);
  rivals_left_[seat] = still_in_.size();
  table.withdraw<Slap>({seat});
  table.withdraw<BlindSlap>({seat});
  table.announce("is out", seat);
}

void HeartAttack::finish(SeatSet winners, Table& table) {
  int false_slaps = 0;
  for (const Seat seat : seats_) {
    table.measure(kPilesWon, seat, piles_won_[seat]);
    table.measure(kOwnFalseSlaps, seat, false_slaps_[seat]);
    false_slaps += false_slaps_[seat];
  }
  table.measure(kFlips, flips_);
  table.measure(kMatches, matches_);
  table.measure(kSlaps, slaps_);
  table.measure(kFalseSlaps, false_slaps);
  table.finish(winners);
}

Value HeartAttack::cards() const {
  Pile all = set_aside_;
  all.add_all(pile_.cards());
  for (const Seat seat : seats_) all.add_all(hands_[seat]);
  return Value::list_of(all);
}

Value HeartAttack::hidden() const {
  return Value::Map{{"hands", list_by_seat(seats_, [&](Seat seat) { return Value::list_of(hands_[seat]); })}};
}

Value View::fields() const {
  return Value::Map{{"seat", seat_},
                    {"pile", Value::list_of(pile().cards())},
                    {"match", pile().shows_match()},
                    {"match_chance", pile().match_chance()},
                    {"cards_held", list_by_seat(game_->seats_, [&](Seat seat) { return cards_held(seat); })}};
}

}  // namespace croupier::heart_attack

void croupier::add_heart_attack(Registry& registry) { registry.add_game<heart_attack::HeartAttack>(); }
