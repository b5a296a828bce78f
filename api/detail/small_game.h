// `solve` for a game that has no solver of its own.
#pragma once

#include "croupier/api/solve.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier::detail {

// Adds the variants, the figures and the cautions to the solution.
void solve_small_game(Spec spec, const SolveOptions& options, Solution& solution);

}  // namespace croupier::detail
