#include "croupier/tournaments/stats/metric_summary.h"

#include <algorithm>
#include <cmath>

#include <boost/accumulators/accumulators.hpp>
#include <boost/accumulators/statistics/stats.hpp>
#include <boost/accumulators/statistics/weighted_skewness.hpp>
#include <boost/accumulators/statistics/weighted_variance.hpp>

#include "croupier/tournaments/stats/bins.h"
#include "croupier/tournaments/stats/exact.h"
#include "croupier/tournaments/stats/intervals.h"

namespace croupier {
namespace {

using Entries = std::vector<Histogram::Entry>;

Estimate estimate(const Metric& metric, const MetricTally& tally, double alpha) {
  const auto steps = static_cast<double>(metric.steps_per_unit);
  const auto deals = static_cast<double>(tally.deals);
  const auto weight = static_cast<double>(tally.weight.sum);
  const double mean = static_cast<double>(tally.total.sum) / (weight * steps);
  const double scale = weight / deals * steps;
  const double scatter = ratio_scatter(tally) / (scale * scale);
  if (metric.kind == Metric::Kind::kRate) {
    // A rate is far surer than one trial a deal when a deal holds many trials,
    // so its pseudo-deals are single trials.
    const double smoothed = (mean * weight + 1) / (weight + 2);
    const double variance = scatter / (deals * std::max(deals - 1, 1.0)) +
                            (mean * mean + (1 - mean) * (1 - mean)) / (weight * weight);
    return wilson(mean, deals < 2 ? 1 : smoothed * (1 - smoothed) / variance, alpha);
  }
  if (tally.deals < 2) return {mean};
  // Samples that are all alike do not prove that the next will be, so allow for one that is a unit off.
  const double error = scatter > 0 ? std::sqrt(scatter / (deals * (deals - 1))) : 1 / weight;
  const double margin = student_quantile(alpha, deals - 1) * error;
  return {mean, tally.min.value >= 0 ? std::max(0.0, mean - margin) : mean - margin, mean + margin};
}

void add_shape(const Entries& entries, double steps, MetricSummary& summary) {
  namespace acc = boost::accumulators;
  acc::accumulator_set<double, acc::stats<acc::tag::weighted_variance, acc::tag::weighted_skewness>, double>
      shape;
  // Around the mean, because the raw moments of large values cancel each other.
  for (const auto& [value, count] : entries) {
    shape(static_cast<double>(value) / steps - summary.mean.mean, acc::weight = static_cast<double>(count));
  }
  const auto count = static_cast<double>(summary.count);
  if (count > 1)
    summary.sd = entries.size() > 1 ? std::sqrt(acc::weighted_variance(shape) * count / (count - 1)) : 0;
  if (entries.size() > 1) summary.skewness = acc::weighted_skewness(shape);
}

// The least value that at least `percent` percent of the samples do not exceed.
std::int64_t percentile(const Entries& entries, std::int64_t count, int percent) {
  Wide seen = 0;
  for (const Histogram::Entry& entry : entries) {
    seen += entry.count;
    if (seen * 100 >= static_cast<Wide>(count) * percent) return entry.value;
  }
  return entries.back().value;
}

void add_expected(const Reaction& model, double steps, MetricSummary& summary) {
  const auto below = [&](double bound) { return model.chance_within(round_to_ticks(bound * steps) - kTick); };
  for (Bin& bin : summary.histogram) {
    bin.expected = (below(bin.high) - below(bin.low)) * static_cast<double>(summary.count);
  }
}

}  // namespace

MetricSummary summarize(const Metric& metric, const MetricTally& tally, const Reaction* model, double alpha) {
  MetricSummary summary{.name = metric.name,
                        .unit = metric.unit,
                        .help = metric.help,
                        .rate = metric.kind == Metric::Kind::kRate,
                        .headline = metric.headline,
                        .count = static_cast<std::int64_t>(tally.weight.sum)};
  if (tally.deals == 0) return summary;
  const auto steps = static_cast<double>(metric.steps_per_unit);
  const Entries entries = tally.histogram.entries();
  const auto in_units = [&](std::int64_t value) {
    return static_cast<double>(std::clamp(value, tally.min.value, tally.max.value)) / steps;
  };
  summary.whole = std::ranges::all_of(
      entries, [&](const auto& entry) { return entry.value % metric.steps_per_unit == 0; });
  summary.mean = estimate(metric, tally, alpha);
  add_shape(entries, steps, summary);
  summary.min = in_units(tally.min.value);
  summary.median = in_units(percentile(entries, summary.count, 50));
  summary.p90 = in_units(percentile(entries, summary.count, 90));
  summary.p99 = in_units(percentile(entries, summary.count, 99));
  summary.max = in_units(tally.max.value);
  summary.min_game = tally.min.game.text();
  summary.max_game = tally.max.game.text();
  summary.histogram = make_bins(metric, tally, summary.whole);
  if (model != nullptr && metric.kind == Metric::Kind::kReaction) add_expected(*model, steps, summary);
  return summary;
}

}  // namespace croupier
