// What a blackjack seat knows, and the games that it can imagine from that.
#include "croupier/games/blackjack/blackjack.h"

namespace croupier::blackjack {

std::array<int, kTen + 1> View::seen() const {
  std::array<int, kTen + 1> counts{};
  for (const Card card : spot_->shoe.dealt()) ++counts[value_of(card)];
  if (spot_->hides_card()) --counts[value_of(spot_->dealer.cards()[1])];
  return counts;
}

Value View::fields() const {
  const bool dealt = spot_->phase != Spot::Phase::kBetting;
  Value::List hands;
  Value::List stakes;
  for (int i = 0; dealt && i < spot_->hands_in_play; ++i) {
    hands.emplace_back(spot_->hands[i]);
    stakes.emplace_back(in_chips(spot_->stakes[i]));
  }
  const int dealer_shows = !dealt ? 0 : spot_->in_play() ? 1 : spot_->dealer.size();
  const std::array<int, kTen + 1> counts = seen();
  return Value::Map{{"seat", seat_},
                    {"hand", dealt ? Value(hand()) : Value::List{}},
                    {"total", dealt ? hand().total() : 0},
                    {"soft", dealt && hand().is_soft()},
                    {"hands", hands},
                    {"stakes", stakes},
                    {"dealer", Value::list_of(spot_->dealer.cards().first(dealer_shows))},
                    {"seen", Value::list_of(std::span(counts).subspan(1))},
                    {"unseen", unseen()},
                    {"rounds_played", rounds_played()},
                    {"net", in_chips(net())},
                    {"chips", rules().chips ? Value(in_chips(*rules().chips * kChip + net())) : Value()}};
}

// Nothing that the others do matters to this seat, so they sit out.
void Blackjack::imagine(const View& view, Table& table) {
  const Seat seat = view.seat();
  Spot& spot = spots_[seat] = *view.spot_;
  seats_ = playing_ = {seat};
  shuffle_seed_ = table.deck()();
  if (spot.hides_card()) {
    // Once play has begun, the seat knows that the down card makes no blackjack.
    const Card up = view.up_card();
    do {
      spot.shoe.put_back(spot.dealer.cards()[1]);
      spot.shoe.forget_order(Generator(table.deck()()));
      spot.dealer.clear();
      spot.dealer.add(up);
      spot.dealer.add(spot.shoe.draw());
    } while (spot.phase == Spot::Phase::kPlaying && spot.dealer.is_blackjack());
  } else {
    spot.shoe.forget_order(Generator(table.deck()()));
  }
  if (spot.phase == Spot::Phase::kPlaying) return table.ask<Play>(seat, legal_plays(spot));
  spot.in_play() ? table.ask<Insurance>(seat, {kInsure, kDecline}) : ask_bet(seat, table);
}

Value Blackjack::cards() const {
  const Shoe& shoe = spots_[seats_.front()].shoe;
  Value all = Value::list_of(shoe.undealt());
  all.list().insert(all.list().end(), shoe.dealt().begin(), shoe.dealt().end());
  return all;
}

}  // namespace croupier::blackjack
