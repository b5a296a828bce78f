// What the UNO agents have in common: all but which card to play and which color to name.
#pragma once

#include <limits>

#include "croupier/games/uno/uno.h"

namespace croupier::uno {

// Plays the card for which `weigh(card)` is highest, the first among equals. It never draws by choice, bluffs
// or challenges, always calls, catches and jumps in, and swaps with the smallest other hand.
// Not for NameColor.
template <class Weigh>
Action play_best(const View& view, const Question& question, Weigh weigh) {
  if (question.is<Swap>()) {
    const SeatSet others = view.seats() - SeatSet{view.seat()};
    return swap_with(highest(others, [&](Seat seat) { return -view.cards_held(seat); }).front());
  }
  CardSet cards = playable(question);
  if (cards.empty()) return question.legal.front();  // Draw, accept, call or catch.
  if (view.rules().wild_four == WildFour::kChallengeable && !cards.single()) {
    cards.erase_if(view.hand().count(view.color()) > 0, kWildFour);
  }

  Card best;
  double most = -std::numeric_limits<double>::infinity();
  for (const Card card : cards) {
    const double weight = weigh(card);
    best = weight > most ? card : best;
    most = std::max(most, weight);
  }
  return play(best);
}

}  // namespace croupier::uno
