// A reflex player who also slaps blind when a match is likely enough.
#pragma once

#include "croupier/agents/heart_attack/reflex.h"

namespace croupier::heart_attack {

struct Gambler {
  Reflex reflex;
  double threshold = 2.0 / 3;

  void declare(Options& options) {
    reflex.declare(options);
    options.add("threshold", threshold, {0, 1},
                "under `blind_slaps`, it commits when a match is likelier than this");
  }

  Action decide(const View& view, const Question& question, Random& random) const {
    if (question.is<Commit>()) return view.pile().match_chance() > threshold ? kSlap : kPass;
    return reflex.decide(view, question, random);
  }
};

}  // namespace croupier::heart_attack
