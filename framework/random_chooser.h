// Random play of any game, for rollouts and probes.
#pragma once

#include "croupier/framework/agent.h"

namespace croupier {

class RandomChooser final : public AnyAgent {
 public:
  Decision decide(const AnyView& /*view*/, const Question& question, Random& random) override {
    return random.decide(question);
  }
};

}  // namespace croupier
