// What a video poker seat knows, and the games that it can imagine from that.
#include "croupier/framework/stock.h"
#include "croupier/games/video_poker/video_poker.h"

namespace croupier::video_poker {

// Nothing that the others do matters to this seat, so they sit out.
void VideoPoker::imagine(const View& view, Table& table) {
  Player& player = players_[view.seat()];
  player = {.hand = view.hand(), .hands_played = view.hands_played(), .bet = view.bet(), .net = view.net()};
  seats_ = playing_ = {view.seat()};
  if (view.bet() == 0) {
    shuffle_seed_ = table.deck()();
    return begin_hand(view.seat(), table);
  }
  Stock<Card, kDeckSize> deck(kStandardDeck, player.hand.cards);
  for (int i = 0; i < kHandSize; ++i) deck.draw(table.deck());
  for (Card& card : player.next_cards.cards) card = deck.draw(table.deck());
  shuffle_seed_ = table.deck()();
  table.ask<Hold>(view.seat(), ActionSet::first(kHolds));
}

// The cards of one seat's deck. A card that lay twice in its hand would show up as one too many.
Value VideoPoker::cards() const {
  if (players_[seats_.front()].bet == 0) return Value::list_of(kStandardDeck);
  const Hand& hand = players_[seats_.front()].hand;
  Value all = hand;
  for (const Card card : CardSet::first(kDeckSize) - hand.set()) all.list().emplace_back(card);
  return all;
}

Value View::fields() const {
  return Value::Map{{"seat", seat_},
                    {"hand", bet() > 0 ? Value(hand()) : Value::List{}},
                    {"bet", bet()},
                    {"hands_played", hands_played()},
                    {"net", in_chips(net())},
                    {"chips", rules().chips ? Value(in_chips(rules().bankroll(net()))) : Value()}};
}

}  // namespace croupier::video_poker
