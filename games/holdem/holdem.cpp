#include "croupier/games/holdem/holdem.h"

#include <numeric>

#include "croupier/framework/registry.h"
#include "croupier/games/games.h"

namespace croupier::holdem {
namespace {

enum MetricId : std::uint8_t { kBigBlindsPer100, kPlayed, kShowdown };

constexpr int kFlopSize = 3;
constexpr int kMostLimitBets = 4;
constexpr std::int64_t kStepsPerRate = 1'000'000;

// The most that a seat can lose in a hand. No more than the second deepest stack can be called.
std::int64_t most_at_stake(const Rules& rules) {
  std::vector<Chips> stacks = rules.stacks;
  std::ranges::sort(stacks, std::greater());
  const std::int64_t callable = stacks.size() < 2 ? rules.stack : stacks[1];
  // A limit allows four small bets in each of two rounds, and four big ones in each of the other two. With
  // uneven stacks, each short all-in can add up to one big bet more, because it does not count toward the
  // four.
  const std::int64_t limit = (24 + 2 * std::ssize(stacks)) * rules.big_blind;
  return rules.betting == Betting::kLimit ? std::min(callable, limit) : callable;
}

}  // namespace

GameInfo Holdem::describe(const Rules& rules, int seats) {
  constexpr auto kAgent = Metric::Of::kAgent;
  constexpr auto kRate = Metric::Kind::kRate;
  const std::int64_t stake = most_at_stake(rules);
  return {.score = {"chips", {-stake * rules.hands, stake * (seats - 1) * rules.hands}, 1, seats * stake},
          .metrics = {{.name = "bb_per_100",
                       .unit = "big blinds",
                       .help = "big blinds won in 100 hands",
                       .of = kAgent,
                       .steps_per_unit = rules.big_blind,
                       .headline = true,
                       .per_score = 100.0 / rules.big_blind / rules.hands},
                      {"played", "", "hands in which it chose to put chips in", kAgent, kRate, kStepsPerRate},
                      {"showdown", "", "hands that it showed down", kAgent, kRate, kStepsPerRate}},
          .reaction = Duration(std::chrono::seconds(5)),
          .ranked_by_score = true};
}

// ---- The deal ----

void Holdem::start(Table& table) {
  now_.button = Seat(seats_.size() - 1);
  deal(rules_->deck, table);
}

void Holdem::on(NextHand, Table& table) {
  now_.button = seats_.after(now_.button);
  deal({}, table);
}

void Holdem::deal(std::span<const Card> stacked, Table& table) {
  stock_ = Stock(kStandardDeck, stacked);
  Random deck = table.deck();  // A copy can stay in registers.
  for (const int round : {0, 1}) {
    for (const Seat seat : seats_) hands_[seat].cards[round] = stock_.draw(deck);
  }
  for (Card& card : board_.all) card = stock_.draw(deck);
  table.deck() = deck;
  board_.face_up = 0;
  for (const Seat seat : seats_) {
    now_.chairs[seat].stack = rules_->stack_of(seat);
    now_.chairs[seat].paid = 0;
    table.tell({seat}, "is dealt", seat, with("hand", hands_[seat]));
  }
  now_.in_hand = now_.with_chips = seats_;
  played_ = {};
  post_blinds(table);
}

void Holdem::post_blinds(Table& table) {
  const Seat small = seats_ == SeatSet::first(2) ? now_.button : seats_.after(now_.button);
  const Seat big = seats_.after(small);
  begin_round();
  put_in(small, rules_->small_blind);
  put_in(big, rules_->big_blind);
  now_.highest_bet = rules_->big_blind;
  now_.bets_in_round = 1;
  table.announce("posts the small blind", small, with("chips", rules_->small_blind));
  table.announce("posts the big blind", big, with("chips", rules_->big_blind));
  go_on_after(big, table);
}

// Brings the seat's bet in this round up to `total`.
void Holdem::put_in(Seat seat, Chips total) {
  Situation::Chair& chair = now_.chairs[seat];
  chair.paid += total - chair.bet;
  chair.stack -= total - chair.bet;
  chair.bet = total;
  now_.with_chips.erase_if(chair.stack == 0, seat);
}

// ---- A round of betting ----

void Holdem::begin_round() {
  const bool big_bets = rules_->betting == Betting::kLimit && board_.face_up > kFlopSize;
  for (const Seat seat : seats_) now_.chairs[seat].bet = 0;
  now_.to_act = now_.in_hand;
  now_.acted = {};
  now_.highest_bet = 0;
  now_.full_raise = rules_->big_blind * (big_bets ? 2 : 1);
  now_.bets_in_round = 0;
}

void Holdem::go_on_after(Seat seat, Table& table) {
  while (!now_.in_hand.single()) {
    const SeatSet able = now_.in_hand & now_.with_chips;
    const SeatSet waiting = now_.to_act & able;
    const bool nothing_to_decide = able.single() && now_.chairs[able.front()].bet == now_.highest_bet;
    if (!waiting.empty() && !nothing_to_decide) return ask(waiting.after(seat), table);

    return_uncalled_chips(table);
    if (board_.face_up == kBoardSize) return show_down(table);
    turn_up_cards(table);
    begin_round();
    seat = now_.button;
  }
  return_uncalled_chips(table);
  award(view(seat).pot(), now_.in_hand, table);
  end_hand(table);
}

void Holdem::ask(Seat seat, Table& table) {
  const Situation::Chair& chair = now_.chairs[seat];
  ActionSet legal{kCall};
  legal.insert_if(chair.bet < now_.highest_bet, kFold);
  if (!may_raise(seat)) return table.ask<Bet>(seat, legal);
  const Chips all_in = chair.bet + chair.stack;
  const Chips least = std::min(now_.highest_bet + now_.full_raise, all_in);
  table.ask<Bet>(seat, legal | ActionSet{kRaise},
                 {least, rules_->betting == Betting::kLimit ? least : all_in});
}

bool Holdem::may_raise(Seat seat) const {
  const auto can_top = [&](Seat any) {
    return now_.chairs[any].bet + now_.chairs[any].stack > now_.highest_bet;
  };
  const bool capped = rules_->betting == Betting::kLimit && now_.bets_in_round == kMostLimitBets;
  // A seat that has already acted may raise again only if the bet has since risen by a full raise, which
  // several short all-ins can do together.
  const bool closed = now_.acted.contains(seat) && now_.highest_bet - now_.chairs[seat].bet < now_.full_raise;
  if (capped || closed || !can_top(seat)) return false;
  for (const Seat other : now_.in_hand - SeatSet{seat}) {
    if (can_top(other)) return true;
  }
  return false;
}

void Holdem::on(Bet bet, Table& table) {
  const Seat seat = bet.seat;
  if (bet.action == kFold) {
    now_.in_hand.erase(seat);
    table.announce("folds", seat);
  } else if (bet.action == kRaise) {
    table.announce(now_.highest_bet == 0 ? "bets" : "raises to", seat, with("amount", bet.amount));
    raise(seat, bet.amount);
  } else if (const Chips owed = view(seat).to_call(); owed > 0) {
    table.announce("calls", seat, with("chips", owed));
    put_in(seat, now_.chairs[seat].bet + owed);
    played_.insert(seat);
  } else {
    table.announce("checks", seat);
  }
  now_.to_act.erase(seat);
  now_.acted.insert(seat);
  go_on_after(seat, table);
}

void Holdem::raise(Seat seat, Chips total) {
  if (total - now_.highest_bet >= now_.full_raise) {
    now_.full_raise = total - now_.highest_bet;
    ++now_.bets_in_round;
  }
  now_.highest_bet = total;
  now_.to_act = now_.in_hand;
  put_in(seat, total);
  played_.insert(seat);
}

void Holdem::turn_up_cards(Table& table) {
  board_.face_up = static_cast<std::int8_t>(std::max(kFlopSize, board_.face_up + 1));
  table.announce("turns up", std::nullopt, with("board", board_), with("round", BoardRound{board_.face_up}));
}

// ---- The pots ----

void Holdem::return_uncalled_chips(Table& table) {
  if (now_.highest_bet == 0) return;
  const SeatSet bettors = highest(seats_, [&](Seat seat) { return now_.chairs[seat].bet; });
  if (!bettors.single()) return;
  const Seat bettor = bettors.front();
  Chips called = 0;
  for (const Seat other : seats_ - bettors) called = std::max(called, now_.chairs[other].bet);
  table.announce("takes back", bettor, with("chips", now_.chairs[bettor].bet - called));
  put_in(bettor, called);
}

// The smallest stake among the seats that are left makes the main pot, the next one a side pot, and so on.
void Holdem::show_down(Table& table) {
  const Cards board = std::accumulate(board_.all.begin(), board_.all.end(), Cards());
  PerSeat<int> strengths;
  for (const Seat seat : now_.in_hand) {
    const Strength strength = (board + hands_[seat].for_evaluation()).strength();
    strengths[seat] = strength.key();
    ++showdowns_[seat];
    if (table.tracing())
      table.announce("shows", seat, with("hand", hands_[seat]), with("kind", strength.name()));
  }
  Chips settled = 0;
  for (SeatSet left = now_.in_hand; !left.empty();) {
    const SeatSet shortest = highest(left, [&](Seat seat) { return -now_.chairs[seat].paid; });
    const Chips stake = now_.chairs[shortest.front()].paid;
    Chips pot = 0;
    for (const Seat seat : seats_) pot += std::clamp(now_.chairs[seat].paid, settled, stake) - settled;
    award(pot, highest(left, [&](Seat seat) { return strengths[seat]; }), table);
    settled = stake;
    left = left - shortest;
  }
  end_hand(table);
}

std::int64_t Holdem::standing(Seat seat) const {
  constexpr std::int64_t kAboveAnyHand = std::int64_t{1} << 31;
  const std::int64_t chips = std::clamp(score(seat), -kAboveAnyHand, kAboveAnyHand) * kAboveAnyHand;
  if (!now_.in_hand.contains(seat)) return chips;
  const std::span<const Card> board = board_.cards();
  const int key = std::accumulate(board.begin(), board.end(), hands_[seat].for_evaluation()).strength().key();
  if (board.size() == kBoardSize) return chips + key;
  // With fewer than seven cards the key has no proper kickers, so the seat's own cards take their place.
  int kickers = 0;
  for (const Card card : hands_[seat].cards) kickers |= 1 << (ace_high(card.rank()) - 2);
  return chips + (key >> kRanks << kRanks | kickers);
}

void Holdem::award(Chips pot, SeatSet winners, Table& table) {
  Seat seat = now_.button;
  for (int left = winners.size(); left > 0; --left) {
    const Chips share = left == 1 ? pot : (pot + left - 1) / left;  // Odd chips go first, left of the button.
    seat = winners.after(seat);
    now_.chairs[seat].stack += share;
    pot -= share;
    table.announce("wins", seat, with("chips", share));
  }
}

void Holdem::end_hand(Table& table) {
  for (const Seat seat : seats_) {
    Situation::Chair& chair = now_.chairs[seat];
    chair = {.stack = chair.stack, .net = chair.net + chair.stack - rules_->stack_of(seat)};
    hands_entered_[seat] += played_.contains(seat) ? 1 : 0;
  }
  now_.highest_bet = 0;
  const int hands = ++now_.hands_played;
  if (hands < rules_->hands) return table.schedule({}, NextHand{});

  for (const Seat seat : seats_) {
    table.measure(kBigBlindsPer100, seat, 100 * score(seat), hands);
    table.measure(kPlayed, seat, hands_entered_[seat] * kStepsPerRate, hands);
    table.measure(kShowdown, seat, showdowns_[seat] * kStepsPerRate, hands);
  }
  table.finish(highest(seats_, [&](Seat seat) { return score(seat); }));
}

}  // namespace croupier::holdem

void croupier::add_holdem(Registry& registry) { registry.add_game<holdem::Holdem>(); }
