// What a hold'em seat knows, and the games that it can imagine from that.
#include "croupier/games/holdem/holdem.h"

namespace croupier::holdem {

Chips View::pot() const {
  Chips pot = situation().table_ante;
  for (const Seat seat : seats()) pot += situation().chairs[seat].paid;
  return pot;
}

Value View::fields() const {
  const bool dealt = game_->dealt_in_.contains(seat_);
  return Value::Map{{"seat", seat_},
                    {"hand", dealt ? Value(hand()) : Value::List{}},
                    {"board", Value::list_of(board())},
                    {"pot", pot()},
                    {"stacks", list_by_seat(seats(), [&](Seat seat) { return stack(seat); })},
                    {"bets", list_by_seat(seats(), [&](Seat seat) { return bet(seat); })},
                    {"folded", list_by_seat(seats(), [&](Seat seat) { return !in_hand().contains(seat); })},
                    {"to_call", to_call()},
                    {"button", button()},
                    {"small_blind", stakes().small_blind},
                    {"big_blind", stakes().big_blind},
                    {"ante", stakes().ante},
                    {"big_blind_ante", stakes().big_blind_ante},
                    {"out", list_by_seat(seats(), [&](Seat seat) { return !still_in().contains(seat); })},
                    {"hands_played", situation().hands_played},
                    {"net", list_by_seat(seats(), [&](Seat seat) { return situation().chairs[seat].net; })}};
}

void Holdem::imagine(const View& view, Table& table) {
  now_ = view.situation();
  CardSet unseen = CardSet::first(kDeckSize) - CardSet{view.hand().cards[0], view.hand().cards[1]};
  for (const Card card : view.board()) unseen.erase(board_.all[board_.face_up++] = card);
  for (const Card card : unseen) stock_.put_back(card);

  for (int i = board_.face_up; i < kBoardSize; ++i) board_.all[i] = stock_.draw(table.deck());
  dealt_in_ = now_.still_in;
  for (const Seat seat : dealt_in_)
    hands_[seat] =
        seat == view.seat() ? view.hand() : HoleCards{{stock_.draw(table.deck()), stock_.draw(table.deck())}};
  ask(view.seat(), table);
}

Value Holdem::cards() const {
  Value all = Value::list_of(stock_.cards());
  for (const Card card : board_.all) all.list().emplace_back(card);
  for (const Seat seat : dealt_in_)
    all.list().insert(all.list().end(), hands_[seat].cards.begin(), hands_[seat].cards.end());
  return all;
}

}  // namespace croupier::holdem
