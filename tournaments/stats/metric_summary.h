// From a metric's tally to its mean, spread, quantiles and histogram.
#pragma once

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/intervals.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// `model` is the agent's reaction model, or null for a metric of the game. `games` counts the games behind
// the tally, and for an agent the seats that it filled.
MetricSummary summarize(const Metric& metric, const MetricTally& tally, std::int64_t games,
                        const Reaction* model, double alpha);

// What the interval of `summary` is made from. The tally has at least one deal.
Spread spread_of(const Metric& metric, const MetricTally& tally, std::int64_t games,
                 const MetricSummary& summary);

}  // namespace croupier
