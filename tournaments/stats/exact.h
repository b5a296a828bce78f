// Spreads from exact sums.
// Their terms nearly cancel, so these subtract in integers and round only at the end.
#pragma once

#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// The sum over `count` deals of (x - mean x) * (y - mean y).
double scatter(std::int64_t count, Wide sum_x, Wide sum_y, Wider product);

// The sum of squared distances from the mean, for the number `x_factor` * x - `y_factor` * y.
double difference_scatter(std::int64_t count, const Sums& x, int x_factor, const Sums& y, int y_factor,
                          Wider product);

// The sum over deals of (total - ratio * weight)^2, where the ratio is that of the two sums.
double ratio_scatter(const MetricTally& tally);

}  // namespace croupier
