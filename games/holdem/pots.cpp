// Who wins which chips.
#include <numeric>

#include "croupier/games/holdem/holdem.h"

namespace croupier::holdem {

void Holdem::return_uncalled_chips(Table& table) {
  if (now_.highest_bet == 0) return;
  const SeatSet bettors = highest(seats_, [&](Seat seat) { return now_.chairs[seat].bet; });
  if (!bettors.single()) return;
  const Seat bettor = bettors.front();
  const Chips called = most_bet_by(seats_ - bettors);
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
  SeatSet left = now_.in_hand;
  for (int number = 1; !left.empty(); ++number) {
    const SeatSet shortest = highest(left, [&](Seat seat) { return -now_.chairs[seat].paid; });
    const Chips stake = now_.chairs[shortest.front()].paid;
    Chips pot = number == 1 ? now_.table_ante : 0;
    for (const Seat seat : seats_) pot += std::clamp(now_.chairs[seat].paid, settled, stake) - settled;
    award(number, pot, highest(left, [&](Seat seat) { return strengths[seat]; }), table);
    settled = stake;
    left = left - shortest;
  }
  end_hand(table);
}

void Holdem::award(int number, Chips pot, SeatSet winners, Table& table) {
  Seat seat = now_.button;
  for (int left = winners.size(); left > 0; --left) {
    const Chips share = left == 1 ? pot : (pot + left - 1) / left;  // Odd chips go first, left of the button.
    seat = winners.after(seat);
    now_.chairs[seat].stack += share;
    pot -= share;
    table.announce("wins", seat, with("chips", share), with("pot", number));
  }
}

std::int64_t Holdem::standing(Seat seat) const {
  constexpr std::int64_t kAboveAnyHand = std::int64_t{1} << 31;
  const std::int64_t held = rules_->freezeout ? opening_stack(seat) : score(seat);
  const std::int64_t chips = std::clamp(held, -kAboveAnyHand, kAboveAnyHand) * kAboveAnyHand;
  if (!now_.in_hand.contains(seat)) return chips;
  const std::span<const Card> board = board_.cards();
  const int key = std::accumulate(board.begin(), board.end(), hands_[seat].for_evaluation()).strength().key();
  if (board.size() == kBoardSize) return chips + key;
  // With fewer than seven cards the key has no proper kickers, so the seat's own cards take their place.
  int kickers = 0;
  for (const Card card : hands_[seat].cards) kickers |= 1 << (ace_high(card.rank()) - 2);
  return chips + (key >> kRanks << kRanks | kickers);
}

}  // namespace croupier::holdem
