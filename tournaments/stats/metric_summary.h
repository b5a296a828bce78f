// From a metric's tally to its mean, spread, quantiles and histogram.
#pragma once

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// `model` is the agent's reaction model, or null for a metric of the game.
MetricSummary summarize(const Metric& metric, const MetricTally& tally, const Reaction* model, double alpha);

}  // namespace croupier
