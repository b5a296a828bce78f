// A Heart Attack player who gathers noisy evidence until it is sure:
// the drift-diffusion model of a quick choice.
#pragma once

#include <cmath>

#include "croupier/games/heart_attack/heart_attack.h"

namespace croupier::heart_attack {

// The evidence is the log-odds of a match. It errs with a chance of about 1 / (1 + e^caution), and thinks for
// about caution * glance.
struct Diffusion {
  double caution = 3;
  Duration glance = std::chrono::milliseconds(25);

  void declare(Options& options) {
    options.add("caution", caution, {0, 20},
                "the evidence, in log-odds, that it waits for before it slaps or lets go");
    options.add("glance", glance, {std::chrono::milliseconds(1), std::chrono::seconds(10)},
                "the time in which it gains one unit of evidence, on average");
  }

  Decision decide(const View& view, const Question& question, Random& random) const {
    if (!question.is<Slap>()) return question.may_pass() ? kPass : kSlap;
    constexpr int kStepsPerGlance = 8;
    const double drift = (view.pile().shows_match() ? 1.0 : -1.0) / kStepsPerGlance;
    const double noise = std::sqrt(2.0 / kStepsPerGlance);
    double evidence = 0;
    int steps = 0;
    for (; steps == 0 || std::abs(evidence) < caution; ++steps) evidence += drift + noise * random.normal();
    return {evidence > 0 ? kSlap : kPass, glance * steps / kStepsPerGlance};
  }
};

}  // namespace croupier::heart_attack
