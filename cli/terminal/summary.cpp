#include "croupier/cli/terminal/summary.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/text_table.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/findings.h"

namespace croupier::cli {
namespace {

// The files and the report have the rest.
constexpr std::size_t kMostVerdicts = 15;
constexpr std::size_t kMostVariants = 60;
constexpr std::size_t kMostAgentsCompared = 5;
constexpr std::size_t kMostWarnings = 20;

std::string label(const MetricSummary& metric) {
  const bool needs_unit = !metric.unit.empty() && metric.name.find(metric.unit) == std::string::npos;
  return needs_unit ? fmt::format("{} ({})", metric.name, metric.unit) : metric.name;
}

std::string show_mean_of(const MetricSummary& metric) {
  return show_estimate(metric.mean, style_of(metric)) + (metric.caveat.empty() ? "" : " (unreliable)");
}

void print_metrics(const std::string& title, const std::vector<MetricSummary>& metrics) {
  if (metrics.empty()) return;
  TextTable table({title, "mean", "sd", "min", "median", "p90", "p99", "max", "id of max"}, "lrrrrrrrl");
  for (const MetricSummary& metric : metrics) {
    std::vector<std::string> row{label(metric), show_mean_of(metric)};
    if (!metric.rate) {
      for (const double figure : {metric.sd, metric.min, metric.median, metric.p90, metric.p99, metric.max}) {
        row.push_back(show_number(figure, Style::kPlain));
      }
      row.push_back(metric.max_game);
    }
    table.add(std::move(row));
  }
  say();
  table.print();
}

void print_game_metrics(const VariantResult& variant) {
  print_metrics("each game", variant.metrics);
  if (variant.unfinished > 0) say(fmt::format("  These leave out the {}.", unfinished_share(variant)));
}

void print_standings(const Results& results, const VariantResult& variant) {
  const bool rated =
      std::ranges::any_of(variant.standings, [](const Standing& s) { return std::isfinite(s.rating.mean); });
  std::vector<std::string> header{"#", "agent", "games", "win rate",
                                  fmt::format("score ({})", results.score_unit)};
  for (const MetricSummary& metric : variant.standings.front().metrics) {
    if (metric.headline) header.push_back(metric.name);
  }
  if (rated) header.emplace_back(variant.rating_notes.empty() ? "Elo" : "Elo*");
  if (variant.forfeits > 0) header.emplace_back("forfeits");
  TextTable table(header, "rl");
  for (const Standing& standing : variant.standings) {
    std::vector<std::string> row{std::to_string(standing.rank), standing.agent, show_count(standing.games),
                                 show_estimate(standing.win_rate, Style::kPercent),
                                 show_estimate(standing.score, Style::kPlain)};
    for (const MetricSummary& metric : standing.metrics) {
      if (metric.headline) row.push_back(show_mean_of(metric));
    }
    if (rated) row.push_back(show_change(standing.rating, Style::kPlain));
    if (variant.forfeits > 0) row.push_back(show_count(standing.forfeits));
    table.add(std::move(row));
  }
  say();
  table.print();
  for (const std::string& note : variant.rating_notes) say("  * " + note);
}

void print_verdicts(const Results& results, const VariantResult& variant) {
  if (variant.standings.size() < 3) return;  // The answer was the verdict.
  say();
  if (variant.pairs.size() <= kMostVerdicts) {
    for (const Pair& pair : variant.pairs) say("  " + verdict(results, pair));
    return;
  }
  const auto decided =
      std::ranges::count_if(variant.pairs, [](const Pair& pair) { return pair.better.has_value(); });
  say(fmt::format("  {} of the {} have a verdict; pairs.csv lists them.", show_count(decided),
                  count_of(std::ssize(variant.pairs), "pair")));
}

void print_seats(const VariantResult& variant) {
  if (variant.seats.size() < 2) return;
  TextTable table({"seat", "win rate"}, "r");
  for (const SeatResult& seat : variant.seats)
    table.add({std::to_string(seat.seat), show_estimate(seat.win_rate, Style::kPercent)});
  say();
  table.print();
}

void print_variant(const Results& results, const VariantResult& variant) {
  if (variant.games == 0) return;
  if (variant.standings.size() > 1) {
    print_standings(results, variant);
    print_verdicts(results, variant);
    print_game_metrics(variant);
  } else {
    print_game_metrics(variant);
    print_metrics("each seat", variant.standings.front().metrics);
    if (results.measure == Measure::kScore) print_standings(results, variant);
  }
  if (results.measure == Measure::kWinRate) print_seats(variant);
  if (const std::string why = endings(variant); !why.empty()) say("\n  " + why);
}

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
    const auto headline = std::ranges::find_if(standing->metrics, &MetricSummary::headline);
    if (headline != standing->metrics.end()) {
      columns.push_back({agent + ": " + headline->name, agent, headline->name, style_of(*headline)});
    } else {
      columns.push_back({agent + (by_score ? ": score" : ": win rate"), agent,
                         by_score ? "score" : "win_rate", style_of(results.measure)});
    }
  }
  if (columns.size() < 3)
    columns.push_back({label(first.metrics.front()), "", first.metrics.front().name, Style::kPlain});
  if (columns.size() < 2 && first.metrics.size() > 1) {
    columns.push_back({label(first.metrics.back()), "", first.metrics.back().name, Style::kPlain});
  }
  return columns;
}

std::string show_figure(const Results& results, const VariantResult& variant, const Column& column) {
  const auto standing = std::ranges::find(variant.standings, column.agent, &Standing::agent);
  if (!column.agent.empty() && standing == variant.standings.end()) return {};
  const auto& metrics = column.agent.empty() ? variant.metrics : standing->metrics;
  const auto metric = std::ranges::find(metrics, column.figure, &MetricSummary::name);
  if (metric != metrics.end()) return show_mean_of(*metric);
  return column.agent.empty() ? "" : show_estimate(measure_of(*standing, results.measure), column.style);
}

void print_comparison(const Results& results) {
  const std::vector<Column> columns = comparison_columns(results);
  const bool unfinished =
      std::ranges::any_of(results.variants, [](const VariantResult& v) { return v.unfinished > 0; });
  std::vector<std::string> header{"variant"};
  for (const Column& column : columns) header.insert(header.end(), {column.title, "change"});
  if (unfinished) header.emplace_back("");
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

}  // namespace

void print_summary(const Results& results) {
  std::int64_t games = 0;
  std::int64_t matches = 0;
  for (const VariantResult& variant : results.variants) {
    games += variant.games;
    matches += std::ssize(variant.matches);
  }
  say(results.name);
  say(fmt::format("{}: {} in {}; intervals at {} confidence", results.game, count_of(games, "game"),
                  count_of(matches, "match", "matches"), show_number(results.confidence, Style::kPercent)));
  say();
  say(answer(results));
  if (results.variants.size() == 1) {
    print_variant(results, results.variants.front());
  } else {
    print_comparison(results);
  }
  say();
}

void print_warnings(const Results& results) {
  std::vector<std::string> lines = warnings(results);
  const std::size_t of_the_run = lines.size();
  for (const VariantResult& variant : results.variants) {
    for (const std::string& line : warnings(variant)) {
      lines.push_back(results.variants.size() > 1 ? variant.name + ": " + line : line);
    }
  }
  const std::size_t shown = std::min(lines.size(), of_the_run + kMostWarnings);
  for (std::size_t i = 0; i < shown; ++i) warn("warning: " + lines[i]);
  if (shown < lines.size()) warn(fmt::format("warning: and {} more; see the report.", lines.size() - shown));
}

}  // namespace croupier::cli
