// Searches one agent's parameters against the rest of a tournament.
#pragma once

#include <functional>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

struct Tuned {
  struct Step {
    std::int64_t games = 0;  // So far.
    Estimate measure;        // Of the generation's center.
    std::vector<double> parameters;
  };

  std::vector<Step> steps;
  Value params;  // All of the agent's, with the best found for those that were tuned.

  // From deals that the search never saw.
  Estimate start;
  Estimate best;
  Estimate gain;
  std::int64_t test_games = 0;  // For each of the two.
};

// For both, `spec` has a `tuning`. This throws InputError at `place` if it cannot be carried out.
void check_tunable(const Spec& spec, const std::string& place);

// The result depends on the spec alone.
Tuned tune(const Spec& spec, int threads, const std::function<void(std::int64_t games)>& on_progress = {});

}  // namespace croupier
