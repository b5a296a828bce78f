// From a metric's tally to its mean, spread, quantiles and histogram.
#pragma once

#include <vector>

#include "croupier/framework/game_info.h"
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

// Returns about 80 bins at most, which start at multiples of their width. If the values come in steps, such
// as 3 s, the width is a multiple of the step, so that no bin has room for more of them than the next.
// The tally must have a sample. `whole` says that all values are whole units.
std::vector<Bin> make_bins(const Metric& metric, const MetricTally& tally, bool whole);

}  // namespace croupier
