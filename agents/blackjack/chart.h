// Basic strategy, worked out from the rules: the best play for each total and pair, against each up card.
#pragma once

#include <array>
#include <memory>

#include "croupier/games/blackjack/blackjack.h"

namespace croupier::blackjack {

class Chart {
 public:
  // It takes some milliseconds to make, so agents share it.
  static std::shared_ptr<const Chart> of(const Rules& rules);
  explicit Chart(const Rules& rules);

  Action best(const Hand& hand, Card up_card, ActionSet legal) const {
    const Ranking& ranking = rankings_[value_of(up_card)][row_of(hand)];
    return *std::ranges::find_if(ranking, [&](Action action) { return legal.contains(action); });
  }

 private:
  using Ranking = std::array<Action, kSurrender.index() + 1>;  // The best comes first.

  // The rows are the pairs, the hard totals and the soft totals.
  static constexpr int kRows = 3 * kBlackjack;
  static int row_of(const Hand& hand) {
    return hand.is_pair() ? value_of(hand.cards()[0]) : (hand.is_soft() ? 2 : 1) * kBlackjack + hand.total();
  }

  std::array<std::array<Ranking, kRows>, kTen + 1> rankings_;
};

}  // namespace croupier::blackjack
