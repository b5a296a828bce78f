// Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012),
// for any game that has `imagine`.
#pragma once

#include "croupier/framework/any_game.h"

namespace croupier {

struct Ismcts {
  static constexpr bool kImagines = true;

  int iterations = 1000;
  double exploration = 1;
  const AnyGame* game = nullptr;
  Measure measure = Measure::kWinRate;

  void declare(Options& options) {
    options.add("iterations", iterations, {1, 10'000'000}, "games that it imagines for each decision");
    options.add("exploration", exploration, {0, 100},
                "how readily it tries actions that have looked worse so far");
  }

  void prepare(const AnyGame& played) {
    game = &played;
    measure = played.info().default_measure();
  }
  void play_for(Measure ranked_by) { measure = ranked_by; }
  Decision decide(const AnyView& view, const Question& question, Random& random) const;
};

}  // namespace croupier
