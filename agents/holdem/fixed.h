// Hold'em players who never look at their cards. They are baselines.
#pragma once

#include "croupier/games/holdem/holdem.h"

namespace croupier::holdem {

// It takes that action whenever it may, and otherwise calls.
template <int kAction>
struct Always {
  Action decide(const View& /*view*/, const Question& question) const {
    return question.legal.contains(Action(kAction)) ? Action(kAction) : kCall;
  }
};

using Caller = Always<kCall.index()>;
using Raiser = Always<kRaise.index()>;
using Folder = Always<kFold.index()>;

}  // namespace croupier::holdem
