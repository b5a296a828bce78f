#include "croupier/tournaments/stats/metric_summary.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include <boost/accumulators/accumulators.hpp>
#include <boost/accumulators/statistics/stats.hpp>
#include <boost/accumulators/statistics/weighted_skewness.hpp>
#include <boost/accumulators/statistics/weighted_variance.hpp>

#include "croupier/tournaments/stats/strata.h"

namespace croupier {
namespace {

using Entries = std::vector<Histogram::Entry>;

// With fewer games than this that differ from the usual one, a run does not know how far a game can differ.
constexpr double kFewUnusualGames = 10;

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

Spread spread_of(const Metric& metric, const MetricTally& tally, std::int64_t games,
                 const MetricSummary& summary) {
  constexpr double kEndless = std::numeric_limits<double>::infinity();
  const auto deals = static_cast<double>(tally.deals);
  const auto weight = static_cast<double>(tally.weight.sum);
  const double mean = summary.mean.mean;
  const double scale = weight / deals * static_cast<double>(metric.steps_per_unit);
  const double degrees = std::max(deals - 1, 1.0);
  const double deal_variance = ratio_scatter(tally) / (scale * scale) / degrees;
  const bool rate = metric.kind == Metric::Kind::kRate;
  const Range<double> swing = rate ? Range<double>{0, 1} : metric.swing.value_or(Range<double>{mean, mean});
  const Range<double> range{std::min(summary.min, swing.min) < 0 ? -kEndless : 0, rate ? 1 : kEndless};

  // An extreme sample moves its deal in the proportion in which deals vary less than samples do.
  const double of_sample =
      summary.sd > 0 ? std::max(std::sqrt(deal_variance) / summary.sd, deals / weight) : 1;
  // A swing may come once in each game of a deal, since those games share their cards.
  const double of_swing = std::min(static_cast<double>(games) / weight, 1.0);
  const auto usual = std::ranges::max(summary.histogram, {}, &Bin::count).count;
  const bool uncharted =
      !rate && !metric.swing && (weight - static_cast<double>(usual)) * of_swing < kFewUnusualGames;
  const double least = uncharted ? std::max(1.0, std::abs(mean)) : 0;
  const auto reach = [&](double seen, double declared) {
    return std::max(of_sample * std::max(seen, least), of_swing * declared);
  };
  return {.mean = mean,
          .variance = deal_variance / deals,
          .deals = deals,
          .degrees = degrees,
          .range = range,
          .reach_down = std::min(reach(mean - summary.min, mean - swing.min), mean - range.min),
          .reach_up = reach(summary.max - mean, swing.max - mean)};
}

MetricSummary summarize(const Metric& metric, const MetricTally& tally, std::int64_t games,
                        const Reaction* model, double alpha) {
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
  summary.mean = {static_cast<double>(tally.total.sum) / (static_cast<double>(tally.weight.sum) * steps)};
  add_shape(entries, steps, summary);
  summary.min = in_units(tally.min.value);
  summary.median = in_units(percentile(entries, summary.count, 50));
  summary.p90 = in_units(percentile(entries, summary.count, 90));
  summary.p99 = in_units(percentile(entries, summary.count, 99));
  summary.max = in_units(tally.max.value);
  summary.min_game = tally.min.game.text();
  summary.max_game = tally.max.game.text();
  summary.histogram = make_bins(metric, tally, summary.whole);
  if (tally.deals > 1 || summary.rate)
    summary.mean = estimate_mean(spread_of(metric, tally, games, summary), alpha);
  if (model != nullptr && metric.kind == Metric::Kind::kReaction) add_expected(*model, steps, summary);
  return summary;
}

}  // namespace croupier
