#include "croupier/games/war/war.h"

#include "croupier/framework/registry.h"
#include "croupier/framework/stock.h"
#include "croupier/games/games.h"

namespace croupier::war {
namespace {

enum MetricId : std::uint8_t { kTurns, kWars, kDeepestWar };

}  // namespace

GameInfo War::describe(const Rules& /*rules*/) {
  return {.score = {"cards", {0, kDeckSize}},
          .metrics = {{"turns", "turns", "pots taken; a whole war is part of one turn"},
                      {"wars", "wars", "turns with a tie for the highest card"},
                      {"deepest_war", "ties", "the most ties within one turn"}},
          .secret_rules = {"deck", "starting_hands"}};
}

void War::start(Table& table) {
  deal(table);
  begin_turn(table);
}

void War::deal(Table& table) {
  if (rules_->starting_hands.empty()) {
    Stock<Card, kDeckSize> stock(kStandardDeck, rules_->deck);
    for (Seat seat; !stock.empty(); seat = seats_.after(seat)) hands_[seat].add(stock.draw(table.deck()));
    return;
  }
  for (const Seat seat : seats_) {
    for (const Card card : rules_->starting_hands[seat.index()]) hands_[seat].add(card);
    if (rules_->shuffle_hands) table.deck().shuffle(hands_[seat]);
  }
}

void War::begin_turn(Table& table) {
  contenders_ = still_in_;
  ties_this_turn_ = 0;
  table.schedule(rules_->flip_time, FaceUp{});
}

// A seat that must lay a card and has none in hand first shuffles its side pile into a new hand.
bool War::has_card(Seat seat, Table& table) {
  if (!hands_[seat].empty()) [[likely]]
    return true;
  if (side_piles_[seat].empty()) return false;
  std::swap(hands_[seat], side_piles_[seat]);
  table.chance().shuffle(hands_[seat]);
  table.announce("shuffles its side pile", seat, with("cards", hands_[seat].size()));
  return true;
}

Card War::lay(Seat seat) {
  const Card card = hands_[seat].take();
  pot_.add(card, seat);
  if (hands_[seat].empty()) [[unlikely]]
    emptied_.insert_if(side_piles_[seat].empty(), seat);
  return card;
}

void War::on(FaceUp, Table& table) {
  contenders_ = highest(contenders_, [&](Seat seat) {
    // Only under `last_card` has a contender no card. It fights on with the one that it showed.
    if (has_card(seat, table)) [[likely]] {
      shown_[seat] = lay(seat);
      table.announce("shows", seat, with("card", shown_[seat]));
    }
    return strength(shown_[seat], rules_->ace);
  });
  if (contenders_.single()) [[likely]]
    return award_pot(table);
  declare_war(table);
}

void War::declare_war(Table& table) {
  wars_ += ties_this_turn_++ == 0 ? 1 : 0;
  deepest_war_ = std::max(deepest_war_, ties_this_turn_);
  table.announce("declares war", std::nullopt, with("depth", ties_this_turn_));
  if (!rules_->concede) return wage_war(table);
  table.ask<Resolve>(contenders_.front(), {kFight, kConcede});
}

void War::on(Resolve answer, Table& table) {
  const Seat next = contenders_.after(answer.seat);
  if (answer.action == kConcede) {
    table.announce("concedes", answer.seat);
    contenders_.erase(answer.seat);
  }
  if (contenders_.single()) return award_pot(table);
  if (next > answer.seat) return table.ask<Resolve>(next, {kFight, kConcede});
  wage_war(table);
}

void War::wage_war(Table& table) {
  if (rules_->short_war == ShortWar::kDraw && able_to_pay() != contenders_) return end_in_draw(table);
  drop_short_seats(table);
  if (contenders_.single()) return award_pot(table);
  if (rules_->face_down == 0) return table.schedule(rules_->flip_time, FaceUp{});
  table.schedule(rules_->flip_time, FaceDown{static_cast<std::int8_t>(rules_->face_down)});
}

SeatSet War::able_to_pay() const {
  const int owed = rules_->short_war == ShortWar::kLastCard ? 1 : rules_->face_down + 1;
  SeatSet able;
  for (const Seat seat : contenders_) able.insert_if(cards_held(seat) >= owed, seat);
  return able;
}

void War::drop_short_seats(Table& table) {
  const bool last_card = rules_->short_war == ShortWar::kLastCard;
  SeatSet able = able_to_pay();
  if (able == contenders_ || (last_card && !able.empty())) [[likely]]
    return;

  if (able.empty()) able = {highest(contenders_, [&](Seat seat) { return cards_held(seat); }).front()};
  for (const Seat seat : contenders_ - able) {
    table.announce("cannot pay for the war", seat);
    while (rules_->short_war == ShortWar::kLose && has_card(seat, table)) lay(seat);
  }
  contenders_ = able;
}

void War::on(FaceDown down, Table& table) {
  for (const Seat seat : contenders_) {
    if (cards_held(seat) <= 1 || !has_card(seat, table)) continue;  // Its last card goes face up.
    lay(seat);
    table.announce("lays a card face down", seat);
  }
  if (--down.rounds > 0) return table.schedule(rules_->flip_time, down);
  table.schedule(rules_->flip_time, FaceUp{});
}

void War::award_pot(Table& table) {
  const Seat winner = contenders_.front();
  if (rules_->winnings == Winnings::kUnder) [[likely]]
    return table.ask<PickUp>(winner, ActionSet::first(kOrderNames.size()));
  table.announce("takes the pot", winner, with("cards", pot_.size()));
  pot_.move_aside(side_piles_[winner]);
  end_turn(winner, table);
}

void War::on(PickUp pick, Table& table) {
  table.announce("takes the pot", pick.seat, with("cards", pot_.size()));
  pot_.move_under(hands_[pick.seat], pick.seat, pick.order(), rules_->ace, table.chance());
  end_turn(pick.seat, table);
}

void War::end_turn(Seat winner, Table& table) {
  ++turns_;
  if (!emptied_.empty()) [[unlikely]] {
    put_out(std::exchange(emptied_, {}) - SeatSet{winner}, table);
    if (still_in_.single()) return finish(table);
  }
  if (turns_ == rules_->max_turns) [[unlikely]]
    return table.abandon();
  begin_turn(table);
}

void War::put_out(SeatSet seats, Table& table) {
  for (const Seat seat : seats) {
    last_turns_[seat] = turns_;
    still_in_.erase(seat);
    table.announce("is out", seat);
  }
}

void War::end_in_draw(Table& table) {
  for (const Seat seat : contenders_ - able_to_pay()) table.announce("cannot pay for the war", seat);
  ++turns_;
  put_out(emptied_ - contenders_, table);
  finish(table);
}

void War::finish(Table& table) {
  table.measure(kTurns, turns_);
  table.measure(kWars, wars_);
  table.measure(kDeepestWar, deepest_war_);
  table.finish(still_in_);
}

Value War::cards() const {
  Pile all;
  for (const Pot::Laid& laid : pot_.cards()) all.add(laid.card);
  for (const Seat seat : seats_) {
    all.add_all(hands_[seat]);
    all.add_all(side_piles_[seat]);
  }
  return Value::list_of(all);
}

Value War::hidden() const {
  Value::List pot;
  for (const Pot::Laid& laid : pot_.cards())
    pot.emplace_back(Value::Map{{"seat", laid.owner}, {"card", laid.card}});
  return Value::Map{{"hands", list_by_seat(seats_, [&](Seat seat) { return Value::list_of(hands_[seat]); })},
                    {"pot", pot}};
}

Value View::fields() const {
  return Value::Map{{"seat", seat_},
                    {"pot", pot_size()},
                    {"shown", list_by_seat(game_->seats_, [&](Seat seat) { return shown(seat); })},
                    {"cards_held", list_by_seat(game_->seats_, [&](Seat seat) { return cards_held(seat); })}};
}

}  // namespace croupier::war

void croupier::add_war(Registry& registry) { registry.add_game<war::War>(); }
