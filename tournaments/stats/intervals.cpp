#include "croupier/tournaments/stats/intervals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

namespace croupier {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// In doubles throughout, as long double differs from one processor to the next.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

double square(double x) { return x * x; }

Spread pool(std::span<const Stratum> strata) {
  const auto count = static_cast<double>(strata.size());
  Spread pooled;
  double inverse_deals = 0;
  for (const Stratum& stratum : strata) {
    pooled.mean += stratum.mean;
    pooled.range = {pooled.range.min + stratum.range.min, pooled.range.max + stratum.range.max};
    inverse_deals += 1 / static_cast<double>(stratum.deals);
  }
  pooled.mean /= count;
  pooled.range = {pooled.range.min / count, pooled.range.max / count};
  pooled.deals = square(count) / inverse_deals;
  for (const Stratum& stratum : strata) {
    const auto deals = static_cast<double>(stratum.deals);
    // A match of one deal has no spread of its own.
    // Its distance from the others overstates it, which is safe.
    const double spread = deals > 1 ? stratum.scatter / (deals - 1) : square(stratum.mean - pooled.mean);
    pooled.variance += spread / deals / square(count);
    pooled.degrees += std::max(deals - 1, 1.0);
  }
  return pooled;
}

Estimate around(double mean, double down, double up, Range<double> range) {
  return {mean, std::min(mean, std::max(mean - down, range.min)),
          std::max(mean, std::min(mean + up, range.max))};
}

// For values from 0 to 1: the distance from the sample mean at which an empirical-Bernstein mixture of 16
// bets (after Howard, Ramdas, McAuliffe and Sekhon) reaches 2 / alpha. The mixture grows with the distance.
double sequence_margin(double deals, double scatter, double alpha) {
  constexpr int kBets = 16;
  static const auto kPenalties = [] {
    std::array<double, kBets> penalties{};
    for (int k = 0; k < kBets; ++k)
      penalties[k] = -std::log1p(-std::ldexp(1, -k - 1)) - std::ldexp(1, -k - 1);
    return penalties;
  }();
  const auto rejects = [&](double distance) {
    double mixture = 0;
    for (int k = 0; k < kBets; ++k) {
      mixture += std::exp(std::ldexp(deals * distance, -k - 1) -
                          kPenalties[k] * (scatter + deals * square(distance)));
    }
    return mixture / kBets >= 2 / alpha;
  };
  Range<double> margin{0, 1};
  for (int step = 0; step < 44; ++step) {
    const double middle = (margin.min + margin.max) / 2;
    (rejects(middle) ? margin.max : margin.min) = middle;
  }
  return margin.max;
}

}  // namespace

double normal_quantile(double alpha) {
  return quantile(complement(boost::math::normal_distribution<double, InDouble>(), alpha / 2));
}

double student_quantile(double alpha, double degrees) {
  // It is found by iteration, and thousands of matches ask for the same few.
  thread_local std::map<std::pair<double, double>, double> known;
  const auto [entry, is_new] = known.try_emplace({alpha, degrees});
  if (is_new)
    entry->second =
        quantile(complement(boost::math::students_t_distribution<double, InDouble>(degrees), alpha / 2));
  return entry->second;
}

Estimate wilson(double share, double trials, double alpha) {
  const double extra = square(normal_quantile(alpha)) / trials;
  const double center = (share + extra / 2) / (1 + extra);
  const double margin = std::sqrt(extra * (share * (1 - share) + extra / 4)) / (1 + extra);
  // Clopper and Pearson's one-sided bound. With more hits than this, Wilson's is the lower one.
  constexpr double kFewHits = 12;
  const auto exact_low = [&](double hits) {
    if (hits <= 0) return 0.0;
    return hits < kFewHits ? boost::math::ibeta_inv(hits, trials - hits + 1, alpha, InDouble()) : 1;
  };
  return {share, std::clamp(center - margin, 0.0, exact_low(share * trials)),
          std::clamp(center + margin, 1 - exact_low((1 - share) * trials), 1.0)};
}

Estimate estimate_rate(std::span<const Stratum> strata, double alpha) {
  if (strata.empty()) return {};
  Spread pooled = pool(strata);
  for (const double extreme : {pooled.range.min, pooled.range.max})
    pooled.variance += square((extreme - pooled.mean) / pooled.deals);
  const double smoothed = (pooled.mean * pooled.deals + pooled.range.max) / (pooled.deals + 2);
  return wilson(std::clamp(pooled.mean, 0.0, 1.0), smoothed * (1 - smoothed) / pooled.variance, alpha);
}

Estimate estimate_mean(const Spread& spread, double alpha) {
  if (spread.deals < 2) return around(spread.mean, kInfinity, kInfinity, spread.range);
  const double margin = student_quantile(alpha, spread.degrees) * std::sqrt(spread.variance);
  // A kind of deal that is this common is missed altogether with chance alpha / 2.
  const double missed = -std::expm1(std::log(alpha / 2) / spread.deals);
  return around(spread.mean, std::hypot(margin, missed * spread.reach_down),
                std::hypot(margin, missed * spread.reach_up), spread.range);
}

Estimate estimate_mean(std::span<const Stratum> strata, double jackpot, double alpha) {
  if (strata.empty()) return {};
  Spread pooled = pool(strata);
  pooled.reach_down = std::min(pooled.mean - pooled.range.min, jackpot);
  pooled.reach_up = std::min(pooled.range.max - pooled.mean, jackpot);
  return estimate_mean(pooled, alpha);
}

Estimate estimate_sequence(std::span<const Stratum> strata, double alpha) {
  if (strata.empty()) return {};
  const auto count = static_cast<double>(strata.size());
  Estimate sum{0, 0, 0};
  for (const Stratum& stratum : strata) {
    const double width = stratum.range.max - stratum.range.min;
    const double margin = width > 0 ? width * sequence_margin(static_cast<double>(stratum.deals),
                                                              stratum.scatter / square(width), alpha / count)
                                    : 0;
    const Estimate own = around(stratum.mean, margin, margin, stratum.range);
    sum = {sum.mean + own.mean, sum.low + own.low, sum.high + own.high};
  }
  return {sum.mean / count, sum.low / count, sum.high / count};
}

}  // namespace croupier
