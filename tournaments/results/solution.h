// What the solver found for one variant of a small game. Figures are in the tournament's measure.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "croupier/framework/value.h"

namespace croupier {

// What a seat does in one information set, in the game's own words.
struct SituationPlay {
  int seat = 0;
  std::string situation;
  std::vector<std::pair<std::string, double>> chances;
};

struct JudgedAgent {
  // A situation in which it should play otherwise against copies of itself.
  struct Mistake {
    SituationPlay play;
    std::string best;
    double cost = 0;  // Its part of the exploitability.
  };

  std::string agent;
  double exploitability = 0;
  bool exact = false;
  double margin = 0;                // That of a 95% interval, if the agent's chances were sampled.
  std::vector<Mistake> mistakes{};  // The few that cost most.
};

struct SolvedVariant {
  std::string name;
  Value::Map values;
  std::int64_t games = 0;             // The ways in which it can go.
  std::int64_t information_sets = 0;  // Those that have a choice.
  bool has_one_value = false;         // It has one seat, or two whose measures sum to a constant.
  double exploitability = 0;          // That of the solution itself.
  bool is_precise = true;             // Whether that is as low as was asked for.
  std::vector<std::pair<std::int64_t, double>> convergence{};  // The exploitability after so many iterations.
  std::vector<double> seats{};                                 // What each gets if all play the solution.
  std::vector<JudgedAgent> agents{};
  std::vector<SituationPlay> strategy{};  // It is empty unless it was asked for.

  std::int64_t iterations() const { return convergence.empty() ? 0 : convergence.back().first; }
};

}  // namespace croupier
