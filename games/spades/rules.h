// The options of Spades.
#pragma once

#include <optional>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/error.h"
#include "croupier/framework/options.h"

namespace croupier::spades {

struct Rules {
  int hands = 1;
  std::optional<int> target_score;
  int max_hands = 100;
  std::vector<Card> deck;

  void declare(Options& options) {
    options.add("hands", hands, {1, 10'000}, "hands in one game; the first seat moves on with each");
    options.add("target_score", target_score, {1, 100'000},
                "in place of `hands`: play until a team leads with this score, or trails with -200");
    options.add("max_hands", max_hands, {1, 10'000}, "a game to a target that needs more is unfinished");
    add_deck_option(options, deck, Suits::kMatter);
  }

  void check(int /*seats*/) const {
    if (target_score && hands > 1)
      throw RuleError("hands", "a game has either `hands` or a `target_score`; take one out");
  }
};

}  // namespace croupier::spades
