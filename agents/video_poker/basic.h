// Video poker players who need no list: the perfect one, and two naive ones.
#pragma once

#include "croupier/games/video_poker/expectations.h"

namespace croupier::video_poker {

struct Optimal {
  std::shared_ptr<const Expectations> expectations;

  void prepare(const Rules& rules) { expectations = Expectations::of(rules.paytable); }
  Action decide(const View& view, const Question& question) const {
    if (question.is<Bet>()) return kBet;
    return view.hold(expectations->best(view.hand().set()));
  }
};

struct KeepMade {
  Action decide(const View& view, const Question& question) const {
    if (question.is<Bet>()) return kBet;
    const CardSet hand = view.hand().set();
    const bool whole = matched(hand).empty() && classify(hand, Rank::kJack) != Kind::kNothing;
    return view.hold(whole ? hand : matched(hand));
  }
};

struct StandPat {
  Action decide(const View& view, const Question& question) const {
    if (question.is<Bet>()) return kBet;
    return view.hold(view.hand().set());
  }
};

}  // namespace croupier::video_poker
