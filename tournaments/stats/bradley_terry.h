// Fits one strength to each agent, such that a seat wins in proportion to its agent's strength. That is the
// Bradley-Terry model, and at larger tables the Plackett-Luce model for the winner.
#pragma once

#include <vector>

namespace croupier {

// The wins at one table. Each list has an entry for each of its agents.
struct Contest {
  std::vector<int> agents;
  std::vector<int> copies;
  std::vector<double> wins;
  std::vector<double> covariance{};  // Of `wins`, row by row.
};

struct Strengths {
  std::vector<double> logs;    // They average 0 over each group of agents that are linked by contests.
  std::vector<double> errors;  // Standard errors, which hold also where the model does not fit.
  int groups = 0;
  bool bounded = false;  // Some agents never beat the rest, so half wins were added to keep the fit finite.
  // Whether each agent is in its group's core, the largest set of two or more in which a chain of wins leads
  // from each to each. The errors are relative to the core's average, since only that is well determined.
  std::vector<bool> in_core{};
};

// By maximum likelihood.
Strengths fit_strengths(int agents, std::vector<Contest> contests);

}  // namespace croupier
