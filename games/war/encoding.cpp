// A War seat's view as numbers, for agents that learn.
#include "croupier/games/war/war.h"

namespace croupier::war {

void View::encode(Encoder& out) const {
  constexpr double kDeck = kDeckSize;
  out.add("pot", pot_size() / kDeck, "the share of the deck that is in the pot", kZeroToOne);
  out.add_by_seat(
      "cards_held", [&](Seat seat) { return cards_held(seat) / kDeck; }, "each seat's share of the deck",
      kZeroToOne);
  out.add_by_seat(
      "shown",
      [&](Seat seat) {
        const std::optional<Card> card = shown(seat);
        return card ? strength(*card, rules().ace) / 14.0 : 0;
      },
      "the rank of each contender's face-up card, over 14", kZeroToOne);

  out.offer_first<PickUp>(kOrderNames.size());
  out.offer_first<Resolve>(kConcede.index() + 1);
}

}  // namespace croupier::war
