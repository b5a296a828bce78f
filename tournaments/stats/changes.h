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

// Turns an interval that misses with chance `alpha` into one that misses with chance `new_alpha`.
Estimate rescaled(const Estimate& estimate, double alpha, double new_alpha);

// Estimates `now` minus `before`, whose intervals both miss with chance `alpha`. The result misses with
// chance `alpha` / `verdicts`, so that this many changes hold jointly.
Estimate change(const Comparable& now, const Comparable& before, double alpha, double verdicts = 1);

// The change in each figure of `before` that is in `now` too. These are one of so many `groups` of verdicts,
// which all hold jointly.
std::vector<Change> changes(const std::vector<Comparable>& now, const std::vector<Comparable>& before,
                            double alpha, double groups = 1);

}  // namespace croupier
