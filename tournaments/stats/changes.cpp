#include "croupier/tournaments/stats/changes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/metric_summary.h"
#include "croupier/tournaments/stats/strata.h"

namespace croupier {
namespace {

// Adds each fold's share of the error in total / weight / `steps`. False unless each fold has samples, and
// together they have the whole weight. They do not after a resume of a run that kept none.
bool add_shifts(const Folds& folds, Wide whole_weight, double steps, std::vector<double>& shifts) {
  if (folds.sums.empty() || std::ranges::count(folds.sums, 0, &Folds::Fold::weight) > 0) return false;
  double total = 0;
  double weight = 0;
  for (const Folds::Fold& fold : folds.sums) {
    total += static_cast<double>(fold.total);
    weight += static_cast<double>(fold.weight);
  }
  if (weight != static_cast<double>(whole_weight)) return false;
  shifts.resize(Folds::kCount);
  for (int i = 0; i < Folds::kCount; ++i) {
    const double expected = total / weight * static_cast<double>(folds.sums[i].weight);
    shifts[i] += (static_cast<double>(folds.sums[i].total) - expected) / (weight * steps);
  }
  return true;
}

Comparable comparable_metric(const std::string& agent, const Metric& metric, const MetricTally& tally,
                             std::int64_t games, const MetricSummary& summary) {
  Comparable figure{agent, metric.name, summary.mean};
  figure.per_score = metric.per_score;
  if (add_shifts(tally.folds, tally.weight.sum, static_cast<double>(metric.steps_per_unit), figure.shifts)) {
    const Spread spread = spread_of(metric, tally, games, summary);
    figure.one_deal = (spread.reach_down + spread.reach_up) / spread.deals;
  }
  return figure;
}

}  // namespace

Comparable comparable_measure(const Variant& variant, const VariantTally& tally, int entrant,
                              const Standing& standing) {
  const Measure measure = variant.measure;
  Comparable unpaired{standing.agent, name_of(measure), standing[measure]};
  const Scale scale = scale_of(measure, *variant.game);
  const double reach = std::isfinite(scale.jackpot) ? scale.jackpot : scale.range.max - scale.range.min;
  Comparable figure = unpaired;
  double matches = 0;
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    const Match& match = variant.matches[i];
    const std::optional<std::size_t> side = match.side_of(entrant);
    if (!side || tally.matches[i].deals == 0) continue;
    const double steps = Strata(variant, match, tally.matches[i]).steps(measure) * match.sides[*side].copies;
    if (!add_shifts(tally.matches[i].sides[*side].folds, tally.matches[i].deals, steps, figure.shifts))
      return unpaired;
    figure.one_deal = std::max(figure.one_deal, reach / static_cast<double>(tally.matches[i].deals));
    ++matches;
  }
  for (double& shift : figure.shifts) shift /= matches;
  figure.one_deal /= matches;
  return figure;
}

bool is_compared(const Metric& metric, std::size_t agents) {
  return metric.of == Metric::Of::kGame || metric.headline || metric.always_compared || agents == 1;
}

std::vector<Comparable> comparables_of(const Variant& variant, const VariantTally& tally,
                                       const VariantResult& result) {
  const std::vector<Metric>& metrics = variant.metrics;
  std::vector<Comparable> figures;
  const auto add_metrics = [&](const std::string& agent, const std::vector<MetricTally>& row,
                               std::int64_t games) {
    for (std::size_t i = 0; i < metrics.size(); ++i) {
      if ((metrics[i].of == Metric::Of::kGame) == agent.empty() &&
          is_compared(metrics[i], result.standings.size()))
        figures.push_back(comparable_metric(agent, metrics[i], row[i], games,
                                            *find_metric(result, agent, metrics[i].name)));
    }
  };
  for (const Standing& standing : result.standings) {
    const int entrant = variant.entrant_named(standing.agent);
    figures.push_back(comparable_measure(variant, tally, entrant, standing));
    add_metrics(standing.agent, tally.metrics[1 + entrant], standing.games);
  }
  add_metrics("", tally.metrics.front(), result.games);
  return figures;
}

Estimate rescaled(const Estimate& estimate, double alpha, double new_alpha) {
  const double scale = normal_quantile(new_alpha) / normal_quantile(alpha);
  const auto [mean, low, high] = estimate;
  return {mean, mean - (mean - low) * scale, mean + (high - mean) * scale};
}

Estimate change(const Comparable& now, const Comparable& before, double alpha, double verdicts) {
  const double own_alpha = alpha / verdicts;
  const Estimate a = rescaled(now.estimate, alpha, own_alpha);
  const Estimate b = rescaled(before.estimate, alpha, own_alpha);
  const double mean = a.mean - b.mean;
  if (now.shifts.empty() || before.shifts.empty()) {
    return {mean, mean - std::hypot(a.mean - a.low, b.high - b.mean),
            mean + std::hypot(a.high - a.mean, b.mean - b.low)};
  }
  double variance = 0;
  for (int i = 0; i < Folds::kCount; ++i)
    variance += std::pow(now.shifts[i] - before.shifts[i], 2) * Folds::kCount / (Folds::kCount - 1);
  // Variants that seldom differ may not have done so yet: a run can miss this many deals of one kind.
  const double missed = std::log(2 / own_alpha);
  const double margin = std::hypot(student_quantile(own_alpha, Folds::kCount - 1) * std::sqrt(variance),
                                   missed * std::max(now.one_deal, before.one_deal));
  return {mean, std::max(mean - margin, a.low - b.high), std::min(mean + margin, a.high - b.low)};
}

std::vector<Change> changes(const std::vector<Comparable>& now, const std::vector<Comparable>& before,
                            double alpha, double groups) {
  std::map<std::pair<std::string, std::string>, const Comparable*> named;
  for (const Comparable& figure : now) named.try_emplace({figure.agent, figure.name}, &figure);
  std::vector<Change> found;
  Estimate score;  // The change in the score of the agent whose metrics come next.
  for (const Comparable& figure : before) {
    const auto same = named.find({figure.agent, figure.name});
    if (same == named.end()) continue;
    Estimate difference = change(*same->second, figure, alpha, groups * static_cast<double>(before.size()));
    if (figure.name == name_of(Measure::kScore)) score = difference;
    if (const double unit = figure.per_score;
        !figure.agent.empty() && unit > 0 && unit == same->second->per_score && !std::isnan(score.mean))
      difference = {difference.mean, score.low * unit, score.high * unit};
    found.push_back({figure.agent, figure.name, difference});
  }
  return found;
}

}  // namespace croupier
