// A War player who always picks up in the same order, and may shun wars when short of cards.
#pragma once

#include "croupier/games/war/war.h"

namespace croupier::war {

struct Pickup {
  Order order = Order::kShuffle;
  int concede_below = 0;

  void declare(Options& options) {
    options.add("order", order, {kOrderNames.begin(), kOrderNames.end()},
                "how it puts the pot under its hand");
    options.add("concede_below", concede_below, {0, kDeckSize},
                "under `concede`, it concedes when it holds fewer cards than this");
  }

  Action decide(const View& view, const Question& question) const {
    if (question.is<PickUp>()) return pick_up(order);
    return view.cards_held(view.seat()) < concede_below ? kConcede : kFight;
  }
};

}  // namespace croupier::war
