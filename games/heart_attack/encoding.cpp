// A Heart Attack seat's view as numbers, for agents that learn.
#include "croupier/games/heart_attack/heart_attack.h"

namespace croupier::heart_attack {

void View::encode(Encoder& out) const {
  constexpr double kDeck = kDeckSize;
  const Pile& cards = pile().cards();
  out.add("match", pile().shows_match() ? 1 : 0, "1 if the top card is a match", kZeroToOne);
  out.add("match_chance", pile().match_chance(), "the share of the other cards that would match next",
          kZeroToOne);
  out.add("pile", cards.size() / kDeck, "the share of the deck that is in the pile", kZeroToOne);
  out.add_one_of("top", kRanks, cards.empty() ? -1 : ace_low(cards.back().rank()) - 1,
                 "the rank of the top card");
  const Encoder::Numbers ranks = out.add_list("ranks", kRanks, "the pile's cards of each rank", {0, kSuits});
  for (const Card card : cards) ++ranks[ace_low(card.rank()) - 1];
  out.add_by_seat(
      "cards_held", [&](Seat seat) { return cards_held(seat) / kDeck; }, "each seat's share of the deck",
      kZeroToOne);

  out.offer_first<Slap, BlindSlap>(1);
  out.offer_first<Commit>(1);
}

}  // namespace croupier::heart_attack
