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
    return best_[value_of(up_card)][row_of(hand)][legal.bits()];
  }

 private:
  using Cell = std::array<Action, 2 << kSurrender.index()>;  // The best play among each set of legal ones.

  // The rows are the pairs, the hard totals and the soft totals.
  static constexpr int kRows = 3 * kBlackjack + 1;
  static int row_of(const Hand& hand) {
    const int by_total = (1 + static_cast<int>(hand.is_soft())) * kBlackjack + hand.total();
    return hand.is_pair() ? value_of(hand.cards()[0]) : by_total;
  }

  std::array<std::array<Cell, kRows>, kTen + 1> best_;
};

}  // namespace croupier::blackjack
