// Looks for an equilibrium by counterfactual regret minimization.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "croupier/theory/response.h"

namespace croupier::theory {

struct Equilibrium {
  Profile profile;  // It is the least exploitable one that came up.
  double exploitability = 0;
  bool is_precise = true;                                      // It reached the precision that was asked for.
  std::vector<std::pair<std::int64_t, double>> convergence{};  // The exploitability after so many iterations.
};

// It stops at an exploitability of `precision`, by default a millionth of the tree's spread, or else after a
// number of iterations that depends only on the tree's size.
Equilibrium find_equilibrium(const Tree& tree, std::optional<double> precision = {},
                             const OnProgress& on_progress = {});

}  // namespace croupier::theory
