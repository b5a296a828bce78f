#include "croupier/plots/sections/figure.h"

#include <algorithm>

#include "croupier/plots/page/labels.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostFigures = 24;

// The first seat's result less the average of all seats. If the results lack it, a win rate still gives it.
Estimate first_seat_edge(const VariantResult& variant, Style style) {
  if (variant.seats.size() < 2) return {};
  if (style != Style::kPoints || drawable(variant.seats.front().edge.mean)) return variant.seats.front().edge;
  const double even = 1.0 / std::ssize(variant.seats);
  const auto [mean, low, high] = variant.seats.front().win_rate;
  return {mean - even, low - even, high - even};
}

void add_metric(std::vector<Figure>& figures, Figure figure) {
  const auto same = [&](const Figure& other) {
    return other.source == figure.source && other.name == figure.name;
  };
  if (figures.size() < kMostFigures && std::ranges::none_of(figures, same))
    figures.push_back(std::move(figure));
}

// A figure is not worth showing if no variant has it, or if it is a metric with the same value in every game.
bool has_news(const Figure& figure, const Results& results) {
  std::vector<const MetricSummary*> metrics;
  for (const VariantResult& variant : results.variants) {
    for (const std::string& agent : figure.agents) {
      if (!drawable(figure.in(variant, agent).mean)) continue;
      if (!figure.is_metric()) return true;
      metrics.push_back(find_metric(variant, agent, figure.name));
    }
  }
  return varies(metrics);
}

}  // namespace

Estimate Figure::in(const VariantResult& variant, const std::string& agent) const {
  if (source == Source::kFirstSeat) return first_seat_edge(variant, axis.style);
  if (is_metric()) {
    const MetricSummary* metric = find_metric(variant, source == Source::kGameMetric ? "" : agent, name);
    return metric ? metric->mean : Estimate{};
  }
  const Standing* standing = find_standing(variant, agent);
  if (standing == nullptr) return {};
  if (source == Source::kRating) return standing->rating;
  return (*standing)[static_cast<Measure>(std::ranges::find(kMeasureNames, name) - kMeasureNames.begin())];
}

Estimate Figure::change_in(const VariantResult& variant, const std::string& agent) const {
  const Change* change = find_change(variant, agent, name);
  return change ? change->difference : Estimate{};
}

std::vector<Figure> figures_of(const Results& results, const Palette& palette) {
  using enum Figure::Source;
  std::vector<std::string> agents = palette.featured();
  const auto swept = std::ranges::find_if(agents, [&](const std::string& a) { return is_swept(results, a); });
  if (swept != agents.end()) std::rotate(agents.begin(), swept, swept + 1);
  const bool wins = results.measure == Measure::kWinRate;
  const bool lone = agents.size() == 1;
  std::vector<Figure> figures;
  if (!lone || tells_of_one_alone(results)) {
    figures.push_back(
        {kMeasure, name_of(results.measure), measure_axis(results.measure, results.score_unit), agents});
  }
  const std::vector<std::string> asked_for = names_under("metrics", results);
  const auto add_own = [&](bool headlines) {
    for (const VariantResult& variant : results.variants) {
      if (variant.standings.empty()) continue;
      for (const MetricSummary& metric : variant.standings.front().metrics) {
        if (metric.headline != headlines) continue;
        add_metric(figures, {kAgentMetric, metric.name, metric_axis(metric), agents,
                             !headlines && !lone && std::ranges::count(asked_for, metric.name) == 0});
      }
    }
  };
  add_own(true);
  if (lone && !wins) std::ranges::rotate(figures, figures.begin() + 1);  // Its headlines before its score.
  for (const VariantResult& variant : results.variants) {
    for (const MetricSummary& metric : variant.metrics) {
      add_metric(figures, {kGameMetric, metric.name, metric_axis(metric)});
    }
  }
  figures.push_back({kFirstSeat,
                     "first_seat_edge",
                     {"First seat's edge (" + unit_of_gap(results.measure, results.score_unit) + ")",
                      difference_style(style_of(results.measure)),
                      {0, 0}}});
  add_own(false);
  std::erase_if(figures, [&](const Figure& figure) { return !has_news(figure, results); });
  return figures;
}

}  // namespace croupier::plots
