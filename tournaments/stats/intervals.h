// Intervals from per-deal sums. docs/statistics.md gives the methods and what they promise.
#pragma once

#include <cstdint>
#include <span>

#include "croupier/framework/options.h"
#include "croupier/tournaments/results/results.h"

namespace croupier {

// One number for each deal of one match. An estimate over several strata weighs them equally.
struct Stratum {
  std::int64_t deals = 0;
  double mean = 0;
  double scatter = 0;     // The sum of squared distances from the mean.
  Range<double> range{};  // What a deal's number can be.
};

// What the interval of a mean is made from.
struct Spread {
  double mean = 0;
  double variance = 0;  // Of the mean.
  double deals = 0;     // As many equally weighted deals as would be this precise.
  double degrees = 0;
  Range<double> range{0, 0};  // What the true mean can be.
  // How far below and above the mean a deal may lie, of a kind that the run has seen too seldom or never.
  double reach_down = 0;
  double reach_up = 0;
};

double normal_quantile(double alpha);  // Two-sided, like the next.
double student_quantile(double alpha, double degrees);

// Wilson's interval for a share of `trials` independent trials. An end that rests on very few wins or losses
// is moved out to the exact bound, as Wilson's own then misses up to one time in six.
Estimate wilson(double share, double trials, double alpha);

// Each of the following misses the truth with chance `alpha`. With no deals, the estimate is unknown.

// Wilson's interval on the effective sample size, with a pseudo-deal at each end of the range. A pseudo-deal
// is an imaginary deal with an extreme result, which keeps the interval from being too narrow when few deals
// differ.
Estimate estimate_rate(std::span<const Stratum> strata, double alpha);

// Student's interval, widened on each side by what the deals that a run can miss would add there.
Estimate estimate_mean(const Spread& spread, double alpha);

// The same, where such a deal lies at an end of the range, but no further than `jackpot` from the mean.
Estimate estimate_mean(std::span<const Stratum> strata, double jackpot, double alpha);

// A confidence sequence: it holds at all sample sizes at once, so it survives stopping on what it shows.
Estimate estimate_sequence(std::span<const Stratum> strata, double alpha);

}  // namespace croupier
