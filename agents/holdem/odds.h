// A hold'em player who estimates its share of the pot, and bets by the pot odds.
#pragma once

#include "croupier/games/holdem/holdem.h"

namespace croupier::holdem {

struct Odds {
  int samples = 100;
  double call_margin = 0;
  double raise_above = 0.3;
  double bet_size = 0.75;

  void declare(Options& options);
  Decision decide(const View& view, const Question& question, Random& random) const;
};

}  // namespace croupier::holdem
