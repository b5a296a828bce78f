// What a Spades seat knows, and the games that it can imagine from that.
#include "croupier/games/spades/spades.h"

namespace croupier::spades {
namespace {

constexpr SeatSet kTable = SeatSet::first(kPlayers);

// Whether the cards can be dealt so that each seat gets the number that it needs, and none that it lacks. By
// Hall's theorem they can if each group of seats may hold enough of them.
bool can_deal(CardSet cards, const PerSeat<int>& needs, const PerSeat<CardSet>& lacks) {
  for (std::uint64_t group = 1; group <= kTable.bits(); ++group) {
    int needed = 0;
    CardSet allowed;
    for (const Seat seat : SeatSet::from_bits(group)) {
      needed += needs[seat];
      allowed = allowed | (cards - lacks[seat]);
    }
    if (allowed.size() < needed) return false;
  }
  return true;
}

// Picks a seat with a chance in proportion to the cards that it still needs.
Seat pick_by_need(SeatSet seats, const PerSeat<int>& needs, Random& random) {
  int total = 0;
  for (const Seat seat : seats) total += needs[seat];
  Seat picked = seats.front();
  for (int ticket = random.below(total); ticket >= needs[picked]; picked = seats.after(picked))
    ticket -= needs[picked];
  return picked;
}

}  // namespace

Value View::fields() const {
  return Value::Map{{"seat", seat_},
                    {"hand", Value::list_of(hand())},
                    {"bids", list_by_seat(kTable, [&](Seat seat) { return bid(seat); })},
                    {"tricks", list_by_seat(kTable, [&](Seat seat) { return tricks(seat); })},
                    {"trick", Value::list_of(trick())},
                    {"leader", leader()},
                    {"scores", list_by_seat(kTable, [&](Seat seat) { return team(seat).points; })},
                    {"bags", list_by_seat(kTable, [&](Seat seat) { return team(seat).bags; })},
                    {"spades_broken", spades_broken()},
                    {"played", Value::list_of(played())},
                    {"hands_played", game_->hands_played_}};
}

void Spades::imagine(const View& view, Table& table) {
  now_ = view.situation();
  teams_ = view.game_->teams_;
  hands_played_ = view.game_->hands_played_;
  hands_[view.seat()] = view.hand();

  PerSeat<int> needs;
  for (int steps = 0; steps < kPlayers; ++steps)
    needs[seat_after(now_.leader, steps)] = view.hand().size() - (steps < now_.in_trick ? 1 : 0);
  needs[view.seat()] = 0;
  for (CardSet unseen = CardSet::first(kDeckSize) - now_.played - view.hand(); !unseen.empty();) {
    const Card card = table.deck().pick(unseen);
    unseen.erase(card);
    SeatSet takers;
    for (const Seat seat : kTable) {
      if (needs[seat] == 0 || now_.lacks[seat].contains(card)) continue;
      --needs[seat];
      takers.insert_if(can_deal(unseen, needs, now_.lacks), seat);
      ++needs[seat];
    }
    const Seat taker = pick_by_need(takers, needs, table.deck());
    hands_[taker].insert(card);
    --needs[taker];
  }
  ask(view.seat(), table);
}

Value Spades::cards() const {
  Value all = Value::list_of(now_.played);
  for (const Seat seat : kTable) {
    for (const Card card : hands_[seat]) all.list().emplace_back(card);
  }
  return all;
}

}  // namespace croupier::spades
