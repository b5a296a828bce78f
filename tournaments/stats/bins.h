// Sorts a metric's values into the bins of a histogram.
#pragma once

#include <vector>

#include "croupier/framework/game_info.h"
#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Returns about 80 bins at most, which start at multiples of their width. If the values come in steps, such
// as 3 s, the width is a multiple of the step, so that no bin has room for more of them than the next.
// The tally must have a sample. `whole` says that all values are whole units.
std::vector<Bin> make_bins(const Metric& metric, const MetricTally& tally, bool whole);

}  // namespace croupier
