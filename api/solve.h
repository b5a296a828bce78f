// Exact figures, for a game that is small enough or that has a solver of its own.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "croupier/api/tournament.h"
#include "croupier/tournaments/results/solution.h"
#include "croupier/tournaments/run_options.h"

namespace croupier {

struct SolveOptions {
  // The exploitability at which to stop. By default it is a millionth of the range of the game's results.
  std::optional<double> precision{};
  bool strategy = false;  // Whether to spell out the solution.
  RunOptions run{};       // Its `out` keeps the files of the tournament's `learned` and `solved` agents.
};

struct Solution {
  Value figures;  // What `croupier solve --json` prints.
  std::vector<std::string> cautions{};
  // These hold the same figures, except for a game with a solver of its own. That leaves them empty.
  std::vector<SolvedVariant> variants{};
  Measure measure = Measure::kWinRate;
  std::string score_unit{};

  bool has_iterated() const;  // If not, there is no convergence to draw.
};

// Each seat's value and each agent's exploitability, in each variant. Throws InputError if the game cannot be
// solved, and Stopped.
Solution solve(const Tournament& tournament, const SolveOptions& options = {});

// The ways to play a hand in each variant, best first, by the game's own solver. `cards` is a list of names.
Solution solve_hand(const Tournament& tournament, const Value& cards);

// What `croupier solve` prints of `variants`.
std::string summary(const Solution& solution);

// Draws how the solution's exploitability fell, and returns the picture's path. It needs gnuplot.
std::filesystem::path draw_convergence(const Solution& solution, const std::filesystem::path& folder,
                                       const StopFlag* stop = nullptr);

}  // namespace croupier
