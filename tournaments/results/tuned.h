// What a search for an agent's best parameters found.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

struct Tuned {
  // A parameter that was searched.
  struct Parameter {
    std::string name;
    bool is_time = false;  // Its numbers are seconds.
    double min = 0;
    double max = 0;
  };

  // The middle of the search after one generation.
  struct Step {
    std::int64_t games = 0;  // Played so far.
    Estimate measure;
    std::vector<double> parameters{};
  };

  std::string agent;
  Measure measure = Measure::kWinRate;
  std::string score_unit;
  std::vector<Parameter> parameters;
  std::vector<Step> steps;

  // All of the agent's parameters, before the search and after it.
  Value starting_params;
  Value params;
  Value tournament;  // With those new parameters, and with absolute paths.

  // The agent's measure with each set of parameters, on deals that the search never saw.
  Estimate start;
  Estimate best;
  Estimate gain;
  std::int64_t test_games = 0;  // For each of the two.

  // If the search was stopped, `params` are the best so far, and they have not been tested.
  bool complete = true;
  std::vector<std::string> cautions{};  // Sentences on forfeits, unfinished games and the like.
  std::filesystem::path file{};         // Where the tuned tournament was written, if anywhere.
  bool lower_is_better = false;         // A negative gain is then an improvement.
};

}  // namespace croupier
