#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "croupier/plots/draw/histogram.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

struct AgentMetric {
  std::string agent;
  const MetricSummary* metric = nullptr;
};

Table metrics_table() {
  return {{"Metric", "Mean", "SD", "Least", "Median", "90th pct.", "99th pct.", "Most"}};
}

// The least and the most carry their games' ids, for `croupier replay`.
std::vector<Html> metric_row(Html name, const MetricSummary& metric, const std::string& unfinished) {
  const auto show = [&](double number, const std::string& game = {}) {
    if (metric.rate || !drawable(number)) return Html();
    return Html(show_number(number, style_of(metric))) + (game.empty() ? Html() : element("small", game));
  };
  Html mean = show_metric_mean(metric);
  if (!unfinished.empty()) mean += element("small", unfinished, "alert");
  return {std::move(name),     mean,
          show(metric.sd),     show(metric.min, metric.min_game),
          show(metric.median), show(metric.p90),
          show(metric.p99),    show(metric.max, metric.max_game)};
}

Html explained(const MetricSummary& metric) {
  Html name = metric_axis(metric).label;
  if (!metric.help.empty()) name += element("small", metric.help);
  return name;
}

std::string left_out(const VariantResult& variant) {
  return variant.unfinished > 0 ? fmt::format("Left out: {}.", unfinished_share(variant)) : "";
}

// Every agent's metrics, gathered by name, in the order of the standings.
std::vector<std::vector<AgentMetric>> metrics_by_name(const VariantResult& variant) {
  std::vector<std::vector<AgentMetric>> groups;
  for (const Standing& standing : variant.standings) {
    for (const MetricSummary& metric : standing.metrics) {
      if (metric.count <= 0) continue;
      const auto group =
          std::ranges::find_if(groups, [&](const auto& g) { return g.front().metric->name == metric.name; });
      (group == groups.end() ? groups.emplace_back() : *group).push_back({standing.agent, &metric});
    }
  }
  return groups;
}

void add_means(Report& report, const VariantResult& variant, const std::vector<AgentMetric>& group) {
  const MetricSummary& first = *group.front().metric;
  IntervalChart chart{
      .caption = {"agents-" + slug(first.name), title_of(first.name) + ", by agent",
                  fmt::format("Means, with {}.", intervals(report.results)), left_out(variant)},
      .axis = metric_axis(first),
      .bars = !first.headline,
      .order = "Agents, best first"};
  for (const auto& [agent, metric] : group) {
    chart.rows.push_back({agent, {{metric->mean, report.palette.color(agent)}}});
  }
  report.page.add(lay_out(chart));
}

std::optional<Chart> spread_chart(const Report& report, const VariantResult& variant,
                                  const std::vector<AgentMetric>& group) {
  const MetricSummary& first = *group.front().metric;
  Histogram chart{{"agents-" + slug(first.name) + "-histogram", title_of(first.name) + ": the spread",
                   "Dashed: the mean.", left_out(variant)},
                  metric_axis(first)};
  bool spreads = false;
  bool modelled = false;
  for (const auto& [agent, metric] : group) {
    if (metric->rate || metric->histogram.empty() || !report.palette.features(agent)) continue;
    chart.panels.push_back({agent + " (% of its values)", metric, report.palette.color(agent)});
    spreads |= metric->histogram.size() > 1;
    modelled |= metric->histogram.front().expected.has_value();
  }
  if (modelled) chart.caption.note += " Curve: what the agent's model predicts.";
  if (!spreads) return {};
  return lay_out(std::move(chart));
}

// With nobody to compare them with, a lone agent's rates are best seen together.
void add_lone_rates(Report& report, const VariantResult& variant) {
  const Standing& lone = variant.standings.front();
  IntervalChart chart{.caption = {"agents-rates", "The rates of " + lone.agent,
                                  fmt::format("With {}.", intervals(report.results)), left_out(variant)},
                      .axis = {"Rate (%)", Style::kPercent},
                      .order = "Rates, in the table's order"};
  for (const MetricSummary& metric : lone.metrics) {
    if (!metric.rate || metric.headline || metric.count <= 0) continue;
    chart.rows.push_back({title_of(metric.name), {{metric.mean, report.palette.color(lone.agent)}}});
  }
  if (chart.rows.size() > 1) report.page.add(lay_out(chart));
}

}  // namespace

void add_game_metrics(Report& report, const VariantResult& variant) {
  if (std::ranges::all_of(variant.metrics, is_timeless) && variant.timelines.empty()) return;
  Table table = metrics_table();
  for (const MetricSummary& metric : variant.metrics) {
    if (!is_timeless(metric))
      table.rows.push_back(metric_row(explained(metric), metric, unfinished_share(variant)));
  }
  report.page.heading("The games");
  report.page.add(render(table));
  report.page.note("Under the least and the most are the ids of those games, for croupier replay.");
  for (const MetricSummary& metric : variant.metrics) {
    if (metric.histogram.empty() || !varies({&metric})) continue;
    const std::string note =
        fmt::format("Mean {} (dashed), median {}.", show_estimate(metric.mean, style_of(metric)),
                    show_number(metric.median, style_of(metric)));
    report.page.add(
        lay_out(Histogram{{"metric-" + slug(metric.name), title_of(metric.name), note, left_out(variant)},
                          metric_axis(metric),
                          {{"Share of games (%)", &metric}}}));
  }
  if (variant.timelines.empty() || !report.page.shows_charts()) return;
  report.page.note("The cards that each seat held, in the games at either extreme.");
  for (const Timeline& timeline : variant.timelines) {
    report.page.add(timeline_chart(timeline, report.palette, left_out(variant)));
  }
}

void add_agent_metrics(Report& report, const VariantResult& variant) {
  const auto groups = metrics_by_name(variant);
  if (groups.empty()) return;
  const bool lone = variant.standings.size() == 1;
  const bool large = variant.standings.size() > kMostNamedRows;
  report.page.heading(lone ? "The agent's metrics" : "Each agent's metrics");
  const std::string limited =
      fmt::format("Shown for {} of the agents; metrics.csv has them all.", report.palette.featured().size());
  if (large) report.page.note(limited);
  Table table = metrics_table();
  for (const auto& group : groups) {
    for (const auto& [agent, metric] : group) {
      if (large && !report.palette.features(agent)) continue;
      const Html name =
          lone ? explained(*metric) : Html(metric_axis(*metric).label + " of ") + report.name(agent);
      table.rows.push_back(metric_row(name, *metric, unfinished_share(variant)));
    }
  }
  report.page.add(render(table));
  if (lone) add_lone_rates(report, variant);
  for (const auto& group : groups) {
    std::vector<const MetricSummary*> metrics(group.size());
    std::ranges::transform(group, metrics.begin(), &AgentMetric::metric);
    if (!lone && varies(metrics)) add_means(report, variant, group);
  }
  std::vector<Chart> spreads;
  for (const auto& group : groups) {
    if (auto chart = spread_chart(report, variant, group)) spreads.push_back(std::move(*chart));
  }
  if (spreads.empty() || !report.page.shows_charts()) return;
  const bool all = variant.standings.size() <= report.palette.featured().size();
  report.page.note("How the values are spread. " + (all ? "" : limited));
  for (Chart& chart : spreads) report.page.add(std::move(chart));
}

}  // namespace croupier::plots
