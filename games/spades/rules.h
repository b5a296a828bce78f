// The options of Spades.
#pragma once

#include <optional>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/error.h"
#include "croupier/framework/options.h"

namespace croupier::spades {

enum class NilTricks : std::uint8_t { kCount, kBags };

struct Rules {
  int hands = 1;
  std::optional<int> target_score;
  int max_hands = 100;
  std::vector<Card> deck;
  NilTricks nil_tricks = NilTricks::kCount;
  int bag_penalty = 100;

  void declare(Options& options) {
    options.add("hands", hands, {1, 10'000}, "hands in one game; the first seat moves on with each");
    options.add("target_score", target_score, {1, 100'000},
                "in place of `hands`: play until a team leads with this score, or trails with -200");
    options.add("max_hands", max_hands, {1, 10'000}, "a game to a target that needs more is unfinished");
    options.add("nil_tricks", nil_tricks, {"count", "bags"},
                "the tricks of a failed nil help the partner's bid, or are bags");
    options.add("bag_penalty", bag_penalty, {0, 10'000}, "points that every tenth bag costs");
    add_deck_option(options, deck, Suits::kMatter);
  }

  void check(int /*seats*/) const {
    if (target_score && hands > 1)
      throw RuleError("hands", "a game has either `hands` or a `target_score`; take one out");
  }
};

}  // namespace croupier::spades
