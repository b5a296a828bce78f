// A Spades player who bids its likely tricks, covers its partner's nil, and shuns bags.
#pragma once

#include "croupier/games/spades/spades.h"

namespace croupier::spades {

struct Steady {
  double optimism = 0;
  double nil_below = 0.8;

  void declare(Options& options);
  Action decide(const View& view, const Question& question) const;
};

}  // namespace croupier::spades
