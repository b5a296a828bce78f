// An UNO player who weighs each playable card on its own, and remembers nothing.
#pragma once

#include "croupier/agents/uno/habits.h"

namespace croupier::uno {

struct Greedy {
  double wild = -50;
  double wild_four = -30;
  double attack = 20;
  double same_color = 5;
  double current_color = 10;

  void declare(Options& options) {
    constexpr Range<double> kWeights{-1e6, 1e6};
    options.add("wild", wild, kWeights, "added for either kind of wild");
    options.add("wild_four", wild_four, kWeights, "added for a wild draw four, on top of `wild`");
    options.add("attack", attack, kWeights, "added for a skip or a draw two");
    options.add("same_color", same_color, kWeights, "added for each other card in hand of its color");
    options.add("current_color", current_color, kWeights, "added for a card of the current color");
  }

  double weigh(Card card, const View& view) const {
    const auto when = [](bool condition) { return static_cast<double>(condition); };
    constexpr CardSet kAttacks = cards_of(Face::kSkip) | cards_of(Face::kDrawTwo);
    return wild * when(card.is_wild()) + wild_four * when(card == kWildFour) +
           attack * when(kAttacks.contains(card)) + same_color * (view.hand().count(card.color()) - 1) +
           current_color * when(card.color() == view.color());
  }

  Action decide(const View& view, const Question& question) const {
    if (question.legal.single()) return question.legal.front();
    if (question.is<NameColor>()) return name_color(view.hand().longest_color());
    return play_best(view, question, [&](Card card) { return weigh(card, view); });
  }
};

}  // namespace croupier::uno
