// Exact figures, for games that have a solver.
#pragma once

#include <string>
#include <vector>

#include "croupier/api/tournament.h"

namespace croupier {

struct Solution {
  // What `croupier solve --json` prints: a map whose "variants" each have a "name", their "values", and a
  // list of either "agents" or "holds".
  Value figures;
  std::vector<std::string> cautions{};  // The tournament's own, and one for each agent without exact figures.
};

// The exact figures of each agent, in each variant.
Solution solve(const Tournament& tournament);

// The ways to play a hand in each variant, best first. `cards` is a list of five names, such as "AS".
Solution solve_hand(const Tournament& tournament, const Value& cards);

}  // namespace croupier
