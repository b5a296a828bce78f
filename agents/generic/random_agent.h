// The baseline for every game: it picks evenly among the legal actions.
#pragma once

#include "croupier/framework/any_table.h"

namespace croupier {

struct RandomAgent {
  Decision decide(const AnyView& /*view*/, const Question& question, Random& random) const {
    return random.decide(question);
  }
  ActionSet choices(const AnyView& /*view*/, const Question& question) const { return question.legal; }
};

}  // namespace croupier
