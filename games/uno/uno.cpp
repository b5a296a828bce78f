#include "croupier/games/uno/uno.h"

#include "croupier/framework/registry.h"
#include "croupier/games/games.h"

namespace croupier::uno {
namespace {

enum MetricId : std::uint8_t { kTurns, kPoints, kCardsDrawn };

constexpr int kPointsInDeck = 1240;
constexpr int kCaughtPenalty = 2;
constexpr int kFailedChallengePenalty = 2;

// For each top card, the cards that go on it whatever the color.
constexpr auto kFitByFace = [] {
  std::array<CardSet, kKindsOfCard> fitting;
  for (const Card top : kAllCards) fitting[top.index()] = cards_of(top.face()) | CardSet{kWild, kWildFour};
  return fitting;
}();

}  // namespace

GameInfo Uno::describe(const Rules& rules) {
  std::vector<std::string> cautions;
  if (rules.cross_stacking && !rules.stacking)
    cautions.emplace_back("`cross_stacking` has no effect without `stacking`.");
  const int target = rules.target_score.value_or(0);
  const int points = kPointsInDeck * rules.decks;
  // A hand is seldom worth a quarter of the cards' points more than usual.
  return {.score = {"points", {0, target + points}, 1, target + points / 4},
          .metrics = {{"turns", "turns", "plays and draws; a draw with the play of that card is one turn"},
                      {"points", "points", "the winner's score"},
                      {"cards_drawn", "cards", "cards that it drew, penalties included", Metric::Of::kAgent}},
          .reaction = Duration(std::chrono::seconds(2)),
          .cautions = cautions,
          .synonyms = cards_by_kind()};
}

// ---- A hand's beginning and end ----

void Uno::start(Table& table) { deal(rules_->deck, table); }

void Uno::on(Deal, Table& table) {
  now_ = {.first = table.seats().after(now_.first), .scores = now_.scores};
  hands_ = {};
  deal({}, table);
}

[[gnu::noinline]] void Uno::deal(std::span<const Card> stacked, Table& table) {
  fill_stock(stacked);
  Seat seat = now_.current = now_.first;
  for (int dealt = 0; dealt < seats_ * rules_->hand_size; ++dealt, seat = next(seat)) {
    hands_[seat].add(stock_.draw(table.deck()));
  }
  for (const Seat holder : table.seats())
    table.tell({holder}, "is dealt", holder, with("hand", hands_[holder]));
  turn_up(table);
}

void Uno::fill_stock(std::span<const Card> stacked) {
  if (rules_->decks == 1 && rules_->without.empty()) [[likely]]
    return stock_.refill(kDeck, stacked);
  std::array<Card, std::size_t{kMostDecks} * kDeckSize> cards;
  auto* end = cards.begin();
  for (const Card card : kAllCards) end = std::fill_n(end, rules_->copies(card), card);
  stock_.refill({cards.begin(), end}, stacked);
}

void Uno::turn_up(Table& table) {
  while ((now_.top = stock_.draw(table.deck())) == kWildFour) stock_.put_back(kWildFour);
  now_.color = now_.top.color();
  table.announce("turns up", std::nullopt, with("card", now_.top));

  const Face face = now_.top.face();
  if (face == Face::kWild) return ask_color(table);
  if (face == Face::kDrawTwo) return take_penalty(now_.top.penalty(), table);
  if (face == Face::kReverse) now_.direction = -1;
  begin_turn(face == Face::kSkip || face == Face::kReverse ? next(now_.first) : now_.first, table);
}

[[gnu::noinline]] void Uno::end_hand(Seat winner, Table& table) {
  int points = 0;
  for (const Seat seat : table.seats()) points += hands_[seat].points();
  now_.scores[winner] += points;
  earlier_turns_ += now_.turns;
  table.announce("goes out", winner, with("points", points));
  if (score(winner) < rules_->target_score.value_or(0)) return table.schedule({}, Deal{});

  table.measure(kTurns, earlier_turns_);
  table.measure(kPoints, score(winner));
  for (const Seat seat : table.seats()) table.measure(kCardsDrawn, seat, cards_drawn_[seat]);
  table.finish({winner});
}

// ---- Turns ----

CardSet Uno::playable_cards(Seat seat) const { return hands_[seat].kinds() & fitting_cards(seat); }

CardSet Uno::fitting_cards(Seat seat) const {
  CardSet fitting = cards_of(now_.color) | kFitByFace[now_.top.index()];
  if (rules_->wild_four == WildFour::kStrict) fitting.erase_if(hands_[seat].count(now_.color) > 0, kWildFour);
  return fitting;
}

void Uno::begin_turn(Seat seat, Table& table) {
  now_.current = seat;
  now_.phase = Phase::kTurn;
  if (now_.turns >= rules_->max_turns) return table.abandon();
  if (now_.penalty > 0) return face_penalty(table);

  ActionSet legal = play_any(playable_cards(seat));
  legal.insert_if(legal.empty(), kDraw);
  legal.insert_if(rules_->voluntary_draw, kDraw);
  table.ask<Turn>(seat, legal);
  if (rules_->jump_in) offer_jump_in(table);
}

void Uno::on(Turn turn, Table& table) {
  ++now_.turns;
  if (rules_->jump_in) table.withdraw_all<JumpIn>();
  if (turn.action != kDraw) return play_card(turn.seat, turn.card(), table);
  close_call(table);
  table.schedule(draw_time(), Draw{});
}

void Uno::on(Draw, Table& table) {
  const Seat seat = now_.current;
  now_.drew_on[seat] = now_.color;
  if (can_draw()) {
    drawn_ = draw_card(seat, false, table);
    const bool fits = fitting_cards(seat).contains(drawn_);
    if (!fits && rules_->draw_to_match) return table.schedule(draw_time(), Draw{});
    if (fits && rules_->play_drawn)
      return rules_->voluntary_draw ? ask_drawn(table) : play_card(seat, drawn_, table);
  } else {
    table.announce("finds nothing to draw", seat);
  }
  begin_turn(next(seat), table);
}

void Uno::ask_drawn(Table& table) {
  now_.phase = Phase::kDrawn;
  table.ask<PlayDrawn>(now_.current, {play(drawn_), kKeep});
}

void Uno::on(PlayDrawn answer, Table& table) {
  if (answer.action == kKeep) return begin_turn(next(answer.seat), table);
  play_card(answer.seat, answer.card(), table);
}

Card Uno::draw_card(Seat seat, bool owed, Table& table) {
  if (stock_.empty()) [[unlikely]] {
    table.announce("reshuffles", std::nullopt, with("cards", now_.discards.size()));
    now_.discards.for_each([&](Card card) { stock_.put_back(card); });
    now_.discards = {};
  }
  const Card card = stock_.draw(table.deck());
  hands_[seat].add(card);
  ++cards_drawn_[seat];
  table.announce("draws", seat, with("penalty", owed));
  table.tell({seat}, "gets", seat, with("card", card));
  return card;
}

// Asks again whatever the phase was waiting for.
void Uno::resume(Table& table) {
  switch (now_.phase) {
    case Phase::kTurn:
      return begin_turn(now_.current, table);
    case Phase::kColor:
      return ask_color(table);
    case Phase::kSwap:
      return ask_swap(table);
    case Phase::kDrawn:
      return ask_drawn(table);
  }
}

// ---- Playing a card ----

void Uno::play_card(Seat seat, Card card, Table& table) {
  close_call(table);
  Hand& hand = hands_[seat];
  hand.remove(card);
  now_.discards.add(std::exchange(now_.top, card));
  now_.color_before = std::exchange(now_.color, card.color());
  now_.last_player = now_.current = seat;
  now_.penalty += card.penalty();
  table.announce("plays", seat, with("card", card));

  if (hand.empty()) {
    if (now_.penalty == 0) return end_hand(seat, table);
    return owe(next(seat), now_.penalty, Pay::Then::kLoseTurn, table);
  }
  if (rules_->uno_call && hand.size() == 1) open_call(seat, table);
  if (!card.is_wild()) return take_effect(card, table);
  bluffed_ = hand.count(now_.color_before) > 0;
  ask_color(table);
}

void Uno::take_effect(Card card, Table& table) {
  if (rules_->seven_zero) {
    if (card.face() == Face::kSeven) return ask_swap(table);
    if (card.face() == Face::kZero) pass_hands_on(table);
  }
  const CardSet skipping = cards_of(Face::kSkip) | (seats_ == 2 ? cards_of(Face::kReverse) : CardSet());
  now_.direction *= 1 - 2 * static_cast<int>(cards_of(Face::kReverse).contains(card));
  begin_turn(next(now_.current, 1 + static_cast<int>(skipping.contains(card))), table);
}

void Uno::ask_color(Table& table) {
  now_.phase = Phase::kColor;
  table.ask<NameColor>(now_.current, ActionSet::first(kColors.size()));
}

void Uno::on(NameColor answer, Table& table) {
  now_.color = answer.color();
  table.announce("names", answer.seat, with("color", now_.color));
  const bool turned_up = !now_.last_player;
  begin_turn(turned_up ? answer.seat : next(answer.seat), table);
}

// ---- Draw penalties: stacking and challenges ----

void Uno::face_penalty(Table& table) {
  ActionSet legal;
  if (rules_->stacking) {
    const CardSet crossing = rules_->cross_stacking ? CardSet{kWildFour} : CardSet();
    legal = play_any(hands_[now_.current].kinds() & (cards_of(now_.top.face()) | crossing));
  }
  if (rules_->wild_four == WildFour::kChallengeable && now_.top == kWildFour) {
    legal.insert_if(legal.empty(), kAccept);
    legal.insert(kChallenge);
  }
  if (legal.empty()) return take_penalty(now_.penalty, table);
  table.ask<FacePenalty>(now_.current, legal);
}

void Uno::on(FacePenalty answer, Table& table) {
  close_call(table);
  if (answer.action == kAccept) return take_penalty(now_.penalty, table);
  if (answer.action == kChallenge) {
    table.announce("challenges", answer.seat, with("right", bluffed_));
    table.tell({answer.seat}, "shows", *now_.last_player, with("hand", hands_[*now_.last_player]));
    if (bluffed_) return owe(*now_.last_player, now_.penalty, Pay::Then::kTakeTurn, table);
    return take_penalty(now_.penalty + kFailedChallengePenalty, table);
  }
  ++now_.turns;
  play_card(answer.seat, answer.card(), table);
}

void Uno::take_penalty(int cards, Table& table) {
  owe(now_.current, cards, rules_->draw_skips ? Pay::Then::kLoseTurn : Pay::Then::kTakeTurn, table);
}

void Uno::owe(Seat seat, int cards, Pay::Then then, Table& table) {
  table.schedule(draw_time(), Pay{seat, static_cast<std::int8_t>(cards), then});
}

void Uno::on(Pay pay, Table& table) {
  close_call(table);
  if (can_draw()) draw_card(pay.seat, true, table);
  if (pay.cards > 1 && can_draw()) return owe(pay.seat, pay.cards - 1, pay.then, table);

  if (pay.then == Pay::Then::kResume) return resume(table);
  now_.penalty = 0;
  if (now_.last_player && hands_[*now_.last_player].empty()) return end_hand(*now_.last_player, table);
  begin_turn(pay.then == Pay::Then::kLoseTurn ? next(now_.current) : now_.current, table);
}

// ---- Sevens and zeros ----

void Uno::ask_swap(Table& table) {
  now_.phase = Phase::kSwap;
  table.ask<Swap>(now_.current, ActionSet::first(seats_) - ActionSet{swap_with(now_.current)});
}

void Uno::on(Swap swap, Table& table) {
  close_call(table);  // The single card has left its hand.
  std::swap(hands_[swap.seat], hands_[swap.other()]);
  table.announce("swaps hands", swap.seat, with("with", swap.other()));
  for (const Seat seat : {swap.seat, swap.other()})
    table.tell({seat}, "now holds", seat, with("hand", hands_[seat]));
  begin_turn(next(swap.seat), table);
}

[[gnu::noinline]] void Uno::pass_hands_on(Table& table) {
  close_call(table);
  const PerSeat<Hand> before = hands_;
  for (const Seat seat : table.seats()) hands_[next(seat)] = before[seat];
  table.announce("passes all hands on", now_.current, with("direction", now_.direction));
  for (const Seat seat : table.seats()) table.tell({seat}, "now holds", seat, with("hand", hands_[seat]));
}

// ---- Races: jumping in, and calling UNO ----

[[gnu::noinline]] void Uno::offer_jump_in(Table& table) {
  if (now_.top.is_wild()) return;
  for (const Seat seat : table.seats() - SeatSet{now_.current}) {
    if (seat != now_.last_player && hands_[seat].kinds().contains(now_.top)) {
      table.ask<JumpIn>(seat, {play(now_.top), kPass});
    }
  }
}

void Uno::on(JumpIn jump, Table& table) {
  table.withdraw_all<Turn, JumpIn>();
  ++now_.turns;
  table.announce("jumps in", jump.seat);
  play_card(jump.seat, jump.card(), table);
}

[[gnu::noinline]] void Uno::open_call(Seat seat, Table& table) {
  now_.uncalled = seat;
  table.ask<Call>(seat, {kCall, kPass});
  table.ask_each<Catch>(table.seats() - SeatSet{seat}, {kCatch, kPass});
}

void Uno::close_call(Table& table) {
  if (!now_.uncalled) [[likely]]
    return;
  now_.uncalled.reset();
  table.withdraw_all<Call, Catch>();
}

void Uno::on(Call call, Table& table) {
  table.announce("calls UNO", call.seat);
  close_call(table);
}

// Play stops while the seat that was caught draws, and whoever was about to move then decides anew.
void Uno::on(Catch answer, Table& table) {
  const Seat caught = *now_.uncalled;
  table.announce("catches", answer.seat, with("caught", caught));
  close_call(table);
  table.withdraw_all<Turn, JumpIn, NameColor, Swap, FacePenalty>();
  table.cancel<Pay>();
  owe(caught, kCaughtPenalty, Pay::Then::kResume, table);
}

}  // namespace croupier::uno

void croupier::add_uno(Registry& registry) { registry.add_game<uno::Uno>(); }
