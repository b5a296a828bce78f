// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012),
// for any game that has `imagine`.
#pragma once

#include "croupier/framework/any_game.h"

namespace croupier {

struct Ismcts {
  static constexpr bool kImagines = true;

  int iterations = 1000;
  double exploration = 1;
  bool by_score = false;  // The game's ranking measure, which is what it plays for.
  bool lower_is_better = false;

  void declare(Options& options) {
    options.add("iterations", iterations, {1, 10'000'000}, "games that it imagines for each decision");
    options.add("exploration", exploration, {0, 100},
                "how readily it tries actions that have looked worse so far");
  }

  void prepare(const AnyGame& game) {
    by_score = game.info().ranked_by_score;
    lower_is_better = game.info().lower_is_better;
  }
  Decision decide(const AnyView& view, const Question& question, Random& random) const;
};

}  // namespace croupier
