#include "croupier/games/holdem/holdem.h"

#include "croupier/framework/registry.h"
#include "croupier/games/games.h"

namespace croupier::holdem {
namespace {

// The first is a seat's big blinds in 100 hands, or in a freezeout the number of hands.
enum MetricId : std::uint8_t { kPace, kPlayed, kShowdown };

constexpr std::int64_t kStepsPerRate = 1'000'000;

// A limit allows four small bets in each of two rounds, and four big ones in each of the other two. With
// uneven stacks, each short all-in can add up to one big bet more, because it does not count toward the four.
std::int64_t most_under_a_limit(const Rules& rules) {
  return (24 + 2 * std::ssize(rules.stacks)) * rules.big_blind + rules.ante + rules.big_blind_ante;
}

// The most that a seat can lose in a hand. No more than the second deepest stack can be called.
std::int64_t most_at_stake(const Rules& rules) {
  std::vector<Chips> stacks = rules.stacks.empty() ? std::vector(2, rules.stack) : rules.stacks;
  std::ranges::sort(stacks, std::greater());
  const std::int64_t callable =
      std::min(stacks.front(), stacks[stacks.size() > 1 ? 1 : 0] + rules.big_blind_ante);
  return rules.betting == Betting::kLimit ? std::min(callable, most_under_a_limit(rules)) : callable;
}

Score score_of(const Rules& rules, int seats) {
  if (rules.freezeout) {
    const std::int64_t deepest = rules.deepest_stack();
    return {"chips", {-deepest, deepest * (seats - 1)}};
  }
  const std::int64_t stake = most_at_stake(rules);
  return {"chips", {-stake * rules.hands, stake * (seats - 1) * rules.hands}, 1, seats * stake};
}

// Whether a seat can go all in under a limit while two others bet on. Version 0.3.0 corrected that case.
bool has_short_all_ins(const Rules& rules) {
  if (rules.betting != Betting::kLimit || rules.stacks.size() < 3) return false;
  std::vector<Chips> stacks = rules.stacks;
  std::ranges::sort(stacks, std::greater());
  return stacks.back() < std::min<std::int64_t>(stacks[1], most_under_a_limit(rules));
}

}  // namespace

GameInfo Holdem::describe(const Rules& rules, int seats) {
  constexpr auto kAgent = Metric::Of::kAgent;
  constexpr auto kRate = Metric::Kind::kRate;
  const Metric big_blinds{.name = "bb_per_100",
                          .unit = "big blinds",
                          .help = "big blinds won in 100 hands",
                          .of = kAgent,
                          .steps_per_unit = rules.big_blind,
                          .headline = true,
                          .per_score = 100.0 / rules.big_blind / rules.hands};
  return {.score = score_of(rules, seats),
          .metrics = {rules.freezeout ? Metric{"hands", "hands", "hands in a freezeout"} : big_blinds,
                      {"played", "", "hands in which it chose to put chips in", kAgent, kRate, kStepsPerRate},
                      {"showdown", "", "hands that it showed down", kAgent, kRate, kStepsPerRate}},
          .reaction = Duration(std::chrono::seconds(5)),
          .ranked_by_score = !rules.freezeout,
          .revision = has_short_all_ins(rules) ? 1 : 0};
}

// ---- The deal ----

void Holdem::start(Table& table) {
  now_.still_in = seats_;
  now_.button = Seat(seats_.size() - 1);
  now_.stakes = rules_->stakes_after(0);
  deal(rules_->deck, table);
}

void Holdem::on(NextHand, Table& table) {
  now_.button = now_.still_in.after(now_.button);
  if (const Stakes stakes = rules_->stakes_after(now_.hands_played); stakes != now_.stakes) {
    now_.stakes = stakes;
    table.announce("doubles the blinds", std::nullopt, with("small_blind", stakes.small_blind),
                   with("big_blind", stakes.big_blind));
  }
  deal({}, table);
}

Chips Holdem::opening_stack(Seat seat) const {
  return rules_->stack_of(seat) + (rules_->freezeout ? static_cast<Chips>(score(seat)) : 0);
}

void Holdem::deal(std::span<const Card> stacked, Table& table) {
  stock_ = Stock(kStandardDeck, stacked);
  Random deck = table.deck();  // A copy can stay in registers.
  for (const int round : {0, 1}) {
    for (const Seat seat : now_.still_in) hands_[seat].cards[round] = stock_.draw(deck);
  }
  for (Card& card : board_.all) card = stock_.draw(deck);
  table.deck() = deck;
  board_.face_up = 0;
  for (const Seat seat : now_.still_in) {
    now_.chairs[seat].stack = opening_stack(seat);
    table.tell({seat}, "is dealt", seat, with("hand", hands_[seat]));
  }
  dealt_in_ = now_.in_hand = now_.with_chips = now_.still_in;
  played_ = {};
  post_antes_and_blinds(table);
}

void Holdem::post_antes_and_blinds(Table& table) {
  const auto [small_blind, big_blind, ante, big_blind_ante] = now_.stakes;
  const SeatSet seats = now_.still_in;
  const Seat small = (seats - SeatSet{now_.button}).single() ? now_.button : seats.after(now_.button);
  const Seat big = seats.after(small);
  begin_round();
  if (ante > 0) {
    for (const Seat seat : seats) now_.chairs[seat].paid = post(seat, "posts the ante", ante, table);
  }
  const auto post_blind = [&](Seat seat, const char* event, Chips blind) {
    Situation::Chair& chair = now_.chairs[seat];
    chair.bet = post(seat, event, blind, table);
    chair.paid += chair.bet;
    now_.blinds_short += blind - chair.bet;
  };
  post_blind(small, "posts the small blind", small_blind);
  post_blind(big, "posts the big blind", big_blind);
  if (big_blind_ante > 0) now_.table_ante = post(big, "antes for the table", big_blind_ante, table);
  now_.highest_bet = big_blind;  // The others must call all of it, even if that seat could not post it.
  now_.bets_in_round = 1;
  go_on_after(big, table);
}

// A seat that cannot cover what is due posts what it has, and is all in.
Chips Holdem::post(Seat seat, const char* event, Chips due, Table& table) {
  Chips& stack = now_.chairs[seat].stack;
  const Chips chips = std::min(due, stack);
  stack -= chips;
  now_.with_chips.erase_if(stack == 0, seat);
  if (table.tracing()) table.announce(event, seat, with("chips", chips));
  return chips;
}

// ---- The end of a hand ----

void Holdem::end_hand(Table& table) {
  ++now_.hands_played;
  for (const Seat seat : played_) ++hands_entered_[seat];
  if (rules_->freezeout) return end_hand_of_freezeout(table);
  count_chips();
  if (now_.hands_played == rules_->hands) return finish(table);
  table.schedule({}, NextHand{});
}

[[gnu::noinline]] void Holdem::end_hand_of_freezeout(Table& table) {
  knock_out(table);
  count_chips();
  if (now_.still_in.single()) {
    table.measure(kPace, now_.hands_played);
    return finish(table);
  }
  if (now_.hands_played == rules_->max_hands) return table.abandon();
  table.schedule({}, NextHand{});
}

void Holdem::count_chips() {
  for (const Seat seat : dealt_in_) {
    Situation::Chair& chair = now_.chairs[seat];
    chair = {.stack = chair.stack, .net = chair.net + chair.stack - opening_stack(seat)};
  }
  now_.highest_bet = now_.table_ante = 0;
}

void Holdem::finish(Table& table) {
  for (const Seat seat : now_.still_in) measure(seat, table);
  table.finish(highest(now_.still_in, [&](Seat seat) { return score(seat); }));
}

// Of those that go out together, the one that began the hand with more chips has the better place.
void Holdem::knock_out(Table& table) {
  SeatSet broke;
  for (const Seat seat : now_.still_in) broke.insert_if(now_.chairs[seat].stack == 0, seat);
  now_.still_in = now_.still_in - broke;
  for (const Seat seat : broke) {
    int place = now_.still_in.size() + 1;
    for (const Seat other : broke) place += opening_stack(other) > opening_stack(seat) ? 1 : 0;
    now_.places[seat] = static_cast<std::uint8_t>(place);
    table.announce("is out", seat, with("place", place));
    measure(seat, table);
  }
}

std::int64_t Holdem::place_key(Seat seat) const {
  if (!rules_->freezeout) return score(seat);
  return now_.still_in.contains(seat) ? opening_stack(seat) : -now_.places[seat];
}

void Holdem::measure(Seat seat, Table& table) const {
  const int hands = now_.hands_played;
  if (!rules_->freezeout) table.measure(kPace, seat, 100 * score(seat), hands);
  table.measure(kPlayed, seat, hands_entered_[seat] * kStepsPerRate, hands);
  table.measure(kShowdown, seat, showdowns_[seat] * kStepsPerRate, hands);
}

}  // namespace croupier::holdem

void croupier::add_holdem(Registry& registry) { registry.add_game<holdem::Holdem>(); }
