// What differs between two runs. docs/commands.md describes each field.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// A value of the tournament that differs. It is null in the run that lacks it.
struct Edit {
  std::string path;  // Such as "rules.stacking" or "agents.Greedy.params.attack".
  Value before;
  Value after;
};

struct RunChange {
  std::string variant;
  std::string agent;   // Empty for a metric of the game.
  std::string figure;  // "win_rate", "score", "place" or a metric's name.
  bool rate = false;   // Whether the figure is a share from 0 to 1.
  Estimate before;
  Estimate after;
  Estimate difference;  // After minus before. These intervals hold jointly over all changes.
  bool paired = false;  // Whether the interval makes use of deals that both runs played.
  // "better" or "worse" for a measure, and "higher" or "lower" for a metric. There is none if the interval
  // includes 0.
  std::optional<std::string> verdict{};
};

struct Comparison {
  double confidence = 0;
  std::vector<Edit> edits;
  std::vector<RunChange> changes;
  std::vector<std::string> cautions;  // Sentences on what limits the comparison. Show them with it.
};

}  // namespace croupier
