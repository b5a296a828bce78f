#include "croupier/api/summary/variants.h"

#include <algorithm>
#include <ranges>
#include <span>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier {
namespace {

constexpr const char* kFirstSeat = "seat 1";
constexpr const char* kFirstEdge = "edge of seat 1";
constexpr std::size_t kMostVariants = 60;
constexpr std::size_t kMostAgentsCompared = 6;

// One figure that variants are compared by.
struct Column {
  std::string title;
  std::string agent;
  std::string figure;
  Style style;
};

bool is_in_every_variant(const Results& results, const std::string& agent, const std::string& metric) {
  return std::ranges::all_of(results.variants, [&](const VariantResult& variant) {
    return variant.games == 0 || find_metric(variant, agent, metric) != nullptr;
  });
}

std::vector<Column> agent_columns(const Results& results) {
  const VariantResult& first = results.variants.front();
  const bool by_score = results.measure == Measure::kScore;
  std::vector<Column> columns;
  for (const std::string& agent : results.agents | std::views::take(kMostAgentsCompared)) {
    // The last of two win rates only mirrors the first, and a lone agent's says nothing.
    if (!by_score && !results.cooperative && results.agents.size() <= 2 && agent == results.agents.back())
      break;
    const Standing* standing = find_standing(first, agent);
    if (standing == nullptr) continue;
    const std::size_t before = columns.size();
    for (const MetricSummary& metric : standing->metrics) {
      if (metric.headline && is_in_every_variant(results, agent, metric.name))
        columns.push_back({agent + ": " + metric.name, agent, metric.name, style_of(metric)});
    }
    if (by_score && columns.size() > before) continue;  // A headline metric restates the score.
    columns.push_back({agent + ": " + words_for(results.measure), agent, name_of(results.measure),
                       style_of(results.measure)});
  }
  return columns;
}

std::vector<Column> comparison_columns(const Results& results) {
  const VariantResult& first = results.variants.front();
  const bool by_score = results.measure == Measure::kScore;
  std::vector<Column> columns = agent_columns(results);
  if (!by_score && first.seats.size() > 1)
    columns.push_back({"seat 1: win rate", "", kFirstSeat, Style::kPercent});
  if (std::ranges::any_of(results.variants, &VariantResult::seats_differ))
    columns.push_back({"seat 1: edge", "", kFirstEdge, difference_style(style_of(results.measure))});
  const std::vector<std::string> asked_for = names_under("metrics", results);
  for (const MetricSummary& metric : first.metrics) {
    const bool tells_length = &metric == &first.metrics.front() || metric.name == kDuration;
    if ((tells_length && !by_score && !is_timeless(metric)) || std::ranges::count(asked_for, metric.name) > 0)
      columns.push_back({name_with_unit(metric), "", metric.name, style_of(metric)});
  }
  for (const std::string& name : asked_for) {
    for (const std::string& agent : results.agents | std::views::take(kMostAgentsCompared)) {
      if (find_metric(first, "", name) == nullptr && find_metric(first, agent, name) != nullptr)
        columns.push_back({agent + ": " + name, agent, name, Style::kPlain});
    }
  }
  return columns;
}

std::string show_figure(const Results& results, const VariantResult& variant, const Column& column) {
  if (variant.seats.empty()) return {};
  if (column.figure == kFirstSeat) return show_estimate(variant.seats.front().win_rate, column.style);
  if (column.figure == kFirstEdge) return show_change(variant.seats.front().edge, column.style);
  if (const MetricSummary* metric = find_metric(variant, column.agent, column.figure))
    return show_metric_mean(*metric);
  const Standing* standing = find_standing(variant, column.agent);
  if (standing == nullptr || column.figure != name_of(results.measure)) return {};
  return show_estimate((*standing)[results.measure], column.style);
}

std::string comparison_table(const Results& results, std::span<const Column> columns) {
  std::vector<std::string> header{"variant"};
  for (const Column& column : columns)
    header.insert(header.end(),
                  {column.title, column.figure == kFirstSeat || column.figure == kFirstEdge ? "" : "change"});
  TextTable table(header, "l");
  for (std::size_t i = 0; i < std::min(results.variants.size(), kMostVariants); ++i) {
    const VariantResult& variant = results.variants[i];
    std::vector<std::string> row{variant.name};
    for (const Column& column : columns) {
      const Change* change = find_change(variant, column.agent, column.figure);
      row.push_back(show_figure(results, variant, column));
      row.push_back(change == nullptr ? "" : show_change(change->difference, difference_style(column.style)));
    }
    row.push_back(unfinished_share(variant));
    table.add(std::move(row));
  }
  return "\n" + table.text();
}

}  // namespace

std::string variant_tables(const Results& results) {
  constexpr std::size_t kSideBySide = 2;
  const std::vector<Column> columns = comparison_columns(results);
  std::string text;
  for (std::size_t first = 0; first < columns.size(); first += kSideBySide) {
    text += comparison_table(
        results, std::span(columns).subspan(first, std::min(kSideBySide, columns.size() - first)));
  }
  if (std::ranges::any_of(results.variants, [](const auto& variant) { return !variant.changes.empty(); }))
    text += "  A change is from the first variant; for a rate it is in points. The changes hold jointly.\n";
  if (results.variants.size() > kMostVariants) {
    text += fmt::format("  These are the first {} variants; the CSV files have them all.\n", kMostVariants);
  }
  if (const std::string verdict = fairness(results); !verdict.empty() && !is_about_seats(results))
    text += "\n  " + verdict + "\n";
  if (!names_under("splits", results).empty())
    text += "\n  The report and splits.csv have each variant's splits.\n";
  VariantResult all;
  for (const VariantResult& variant : results.variants) {
    for (const MatchResult& match : variant.matches) all.matches.push_back({.ended = match.ended});
  }
  if (const std::string why = endings(all); !why.empty()) text += "\n  " + why + "\n";
  return text;
}

}  // namespace croupier
