// Blackjack players: one who mimics the dealer, one who knows basic strategy, and one who counts cards.
#pragma once

#include "croupier/games/blackjack/blackjack.h"

namespace croupier::blackjack {

// The published basic strategy for four to eight decks.
Action basic_strategy(const Hand& hand, Card up_card, ActionSet legal, const Rules& rules);

struct Basic {
  Action decide(const View& view, const Question& question) const {
    if (question.is<Play>()) return basic_strategy(view.hand(), view.up_card(), question.legal, view.rules());
    return question.is<Bet>() ? kBet : kDecline;
  }
};

struct Mimic {
  Action decide(const View& view, const Question& question) const {
    if (question.is<Play>()) return dealer_hits(view.hand(), view.rules()) ? kHit : kStand;
    return question.is<Bet>() ? kBet : kDecline;
  }
};

struct Counter {
  double ramp = 2;
  double insure_from = 3;

  void declare(Options& options);
  Decision decide(const View& view, const Question& question) const;
};

}  // namespace croupier::blackjack
