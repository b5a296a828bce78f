#include "croupier/cli/terminal/comparison.h"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/text_table.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/findings.h"

namespace croupier::cli {
namespace {

constexpr const char* kFirstSeat = "seat 1";
constexpr std::size_t kMostVariants = 60;
constexpr std::size_t kMostAgentsCompared = 6;

// One figure that variants are compared by.
struct Column {
  std::string title;
  std::string agent;
  std::string figure;
  Style style;
};

std::vector<Column> comparison_columns(const Results& results) {
  const VariantResult& first = results.variants.front();
  const bool by_score = results.measure == Measure::kScore;
  std::vector<Column> columns;
  // With two agents, the second's win rate only mirrors the first's.
  const std::size_t agents = by_score || results.agents.size() > 2
                                 ? std::min(results.agents.size(), kMostAgentsCompared)
                                 : results.agents.size() - 1;
  for (std::size_t i = 0; i < agents; ++i) {
    const std::string& agent = results.agents[i];
    const auto standing = std::ranges::find(first.standings, agent, &Standing::agent);
    if (standing == first.standings.end()) continue;
    const std::size_t before = columns.size();
    for (const MetricSummary& metric : standing->metrics) {
      if (metric.headline)
        columns.push_back({agent + ": " + metric.name, agent, metric.name, style_of(metric)});
    }
    if (columns.size() > before) continue;
    columns.push_back({agent + (by_score ? ": score" : ": win rate"), agent, by_score ? "score" : "win_rate",
                       style_of(results.measure)});
  }
  if (!by_score) columns.push_back({"seat 1: win rate", "", kFirstSeat, Style::kPercent});
  for (const MetricSummary& metric : first.metrics) {
    const bool tells_length = &metric == &first.metrics.front() || &metric == &first.metrics.back();
    if (tells_length && !by_score) columns.push_back({label(metric), "", metric.name, Style::kPlain});
  }
  return columns;
}

std::string show_figure(const Results& results, const VariantResult& variant, const Column& column) {
  if (column.figure == kFirstSeat) return show_estimate(variant.seats.front().win_rate, column.style);
  const auto standing = std::ranges::find(variant.standings, column.agent, &Standing::agent);
  if (!column.agent.empty() && standing == variant.standings.end()) return {};
  const auto& metrics = column.agent.empty() ? variant.metrics : standing->metrics;
  const auto metric = std::ranges::find(metrics, column.figure, &MetricSummary::name);
  if (metric != metrics.end()) return show_mean_of(*metric);
  return column.agent.empty() ? "" : show_estimate(measure_of(*standing, results.measure), column.style);
}

void print_columns(const Results& results, std::span<const Column> columns) {
  std::vector<std::string> header{"variant"};
  for (const Column& column : columns)
    header.insert(header.end(), {column.title, column.figure == kFirstSeat ? "" : "change"});
  TextTable table(header, "l");
  for (std::size_t i = 0; i < std::min(results.variants.size(), kMostVariants); ++i) {
    const VariantResult& variant = results.variants[i];
    std::vector<std::string> row{variant.name};
    for (const Column& column : columns) {
      const auto change = std::ranges::find_if(variant.changes, [&](const Change& candidate) {
        return candidate.agent == column.agent && candidate.figure == column.figure;
      });
      row.push_back(show_figure(results, variant, column));
      row.push_back(change == variant.changes.end()
                        ? ""
                        : show_change(change->difference, difference_style(column.style)));
    }
    row.push_back(unfinished_share(variant));
    table.add(std::move(row));
  }
  say();
  table.print();
}

}  // namespace

std::string label(const MetricSummary& metric) {
  const bool needs_unit = !metric.unit.empty() && metric.name.find(metric.unit) == std::string::npos;
  return needs_unit ? fmt::format("{} ({})", metric.name, metric.unit) : metric.name;
}

std::string show_mean_of(const MetricSummary& metric) {
  return show_estimate(metric.mean, style_of(metric)) + (metric.caveat.empty() ? "" : " (unreliable)");
}

void print_comparison(const Results& results) {
  constexpr std::size_t kSideBySide = 2;
  const std::vector<Column> columns = comparison_columns(results);
  for (std::size_t first = 0; first < columns.size(); first += kSideBySide) {
    print_columns(results, std::span(columns).subspan(first, std::min(kSideBySide, columns.size() - first)));
  }
  say("  A change is from the first variant; for a rate it is in points.");
  if (results.variants.size() > kMostVariants) {
    say(fmt::format("  These are the first {} variants; the CSV files have them all.", kMostVariants));
  }
  VariantResult all;
  for (const VariantResult& variant : results.variants) {
    for (const MatchResult& match : variant.matches) all.matches.push_back({.ended = match.ended});
  }
  if (const std::string why = endings(all); !why.empty()) say("\n  " + why);
}

}  // namespace croupier::cli
