// Blackjack players: one who mimics the dealer, one who knows basic strategy, and one who counts cards.
#pragma once

#include "croupier/agents/blackjack/chart.h"

namespace croupier::blackjack {

struct Basic {
  std::shared_ptr<const Chart> chart{};

  // Up to version 0.2.0, it knew only the chart for four decks or more. It also misplayed a pair that it
  // could not split, and so failed to surrender eights when it was short of chips.
  static int revision(const Rules& rules) {
    return rules.decks < 4 || rules.max_hands == 1 || (rules.chips && rules.surrender) ? 1 : 0;
  }

  void prepare(const Rules& rules) { chart = Chart::of(rules); }

  Action decide(const View& view, const Question& question) const {
    if (question.is<Play>()) return chart->best(view.hand(), view.up_card(), question.legal);
    return question.is<Bet>() ? kBet : kDecline;
  }
};

struct Mimic {
  Action decide(const View& view, const Question& question) const {
    if (question.is<Play>())
      return dealer_hits(view.hand(), view.rules()) && question.legal.contains(kHit) ? kHit : kStand;
    return question.is<Bet>() ? kBet : kDecline;
  }
};

struct Counter : Basic {
  double ramp = 2;
  double insure_from = 3;

  void declare(Options& options);
  Decision decide(const View& view, const Question& question) const;
};

}  // namespace croupier::blackjack
