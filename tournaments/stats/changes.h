// How a variant's figures differ from the first variant's. docs/statistics.md gives the method.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// One estimate of a variant, with what it takes to pair it with another's.
struct Comparable {
  std::string agent;  // Empty for a metric of the game.
  std::string name;
  Estimate estimate;
  std::vector<double> shifts{};  // How far the luck of each fold moved it. Empty if it cannot be paired.
  double one_deal = 0;           // How far a single extreme deal would move it.
  double per_score = 0;          // As in `Metric`.
};

// An entrant's ranking measure, whose estimate is `standing`'s.
Comparable comparable_measure(const Variant& variant, const VariantTally& tally, int entrant,
                              const Standing& standing);

// Variants are compared by the game's metrics and the agents' headline metrics, or by all of a lone agent's.
// The tournament's own metrics always count.
bool is_compared(const Metric& metric, std::size_t agents);

// Each agent's measure and those metrics.
std::vector<Comparable> comparables_of(const Variant& variant, const VariantTally& tally,
                                       const VariantResult& result);

// Estimates `now` minus `before`. The interval misses the truth with chance `alpha`, and both inputs must
// have that same level.
Estimate change(const Comparable& now, const Comparable& before, double alpha);

// For each figure of `before` that is in `now` too.
std::vector<Change> changes(const std::vector<Comparable>& now, const std::vector<Comparable>& before,
                            double alpha);

}  // namespace croupier
