// Prints how variants differ from the first.
#pragma once

#include <string>

#include "croupier/tournaments/results/results.h"

namespace croupier::cli {

void print_comparison(const Results& results);

// A metric's name with its unit, and its mean with a mark if that is unreliable.
std::string label(const MetricSummary& metric);
std::string show_mean_of(const MetricSummary& metric);

}  // namespace croupier::cli
