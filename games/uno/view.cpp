// What an UNO seat knows, and the games that it can imagine from that.
#include "croupier/games/uno/uno.h"

namespace croupier::uno {

Value View::fields() const {
  return Value::Map{{"seat", seat_},
                    {"hand", hand()},
                    {"top", top()},
                    {"color", color() == kNoColor ? Value() : color()},
                    {"current", current()},
                    {"direction", situation().direction},
                    {"penalty", penalty()},
                    {"uncalled", situation().uncalled},
                    {"cards_held", list_by_seat(seats(), [&](Seat seat) { return cards_held(seat); })},
                    {"stock", stock_size()},
                    {"discards", discards()},
                    {"scores", list_by_seat(seats(), [&](Seat seat) { return score(seat); })}};
}

void Uno::imagine(const View& view, Table& table) {
  now_ = view.situation();
  drawn_ = view.drawn();
  hands_[view.seat()] = view.hand();

  for (const Card card : kAllCards) {
    const int seen = view.hand().count(card) + view.discards().count(card) + (card == view.top() ? 1 : 0);
    for (int copy = seen; copy < rules_->copies(card); ++copy) stock_.put_back(card);
  }
  for (const Seat seat : view.seats() - SeatSet{view.seat()}) {
    while (cards_held(seat) < view.cards_held(seat)) hands_[seat].add(stock_.draw(table.deck()));
  }
  bluffed_ = now_.last_player && hands_[*now_.last_player].count(now_.color_before) > 0;

  if (now_.uncalled) open_call(*now_.uncalled, table);
  resume(table);
}

Value Uno::cards() const {
  Value::List all{now_.top};
  const auto add = [&](Card card) { all.emplace_back(card); };
  for (const Card card : stock_.cards()) add(card);
  now_.discards.for_each(add);
  for (const Seat seat : SeatSet::first(seats_)) hands_[seat].for_each(add);
  return all;
}

}  // namespace croupier::uno
