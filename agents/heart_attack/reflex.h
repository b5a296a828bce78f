// A Heart Attack player who slaps what it sees, and errs more as the pile grows.
#pragma once

#include "croupier/games/heart_attack/heart_attack.h"

namespace croupier::heart_attack {

struct Reflex {
  double attentiveness = 1;
  double false_rate = 0;
  double clutter = 0.05;

  void declare(Options& options) {
    options.add("attentiveness", attentiveness, {0, 1}, "its chance to notice a flip");
    options.add("false_rate", false_rate, {0, 1},
                "its chance to slap a card that is no match, before clutter");
    options.add("clutter", clutter, {0, 100}, "the share by which each card in the pile raises that chance");
  }

  Action decide(const View& view, const Question& question, Random& random) const {
    if (!question.is<Slap>()) return question.may_pass() ? kPass : kSlap;
    if (attentiveness < 1 && !random.chance(attentiveness)) return kPass;
    if (view.pile().shows_match()) return kSlap;
    return random.chance(false_rate * (1 + clutter * view.pile().cards().size())) ? kSlap : kPass;
  }
};

}  // namespace croupier::heart_attack
