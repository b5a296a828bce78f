#include "croupier/cli/terminal/summary.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "croupier/cli/terminal/comparison.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/cli/terminal/text_table.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/support/counts.h"

namespace croupier::cli {
namespace {

// The files and the report have the rest.
constexpr std::size_t kMostVerdicts = 15;
constexpr std::size_t kMostWarnings = 20;

void print_metrics(const std::string& title, const std::vector<MetricSummary>& metrics) {
  if (metrics.empty()) return;
  TextTable table({title, "mean", "sd", "min", "median", "p90", "p99", "max", "id of max"}, "lrrrrrrrl");
  for (const MetricSummary& metric : metrics) {
    std::vector<std::string> row{name_with_unit(metric), show_mean_of(metric)};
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

bool print_expectations(const Results& results, bool quiet) {
  for (const auto& [variant, claim, difference, met] : results.expectations) {
    const Style style = difference_style(style_of(results.measure));
    const std::string line = fmt::format("{}: {}{} (its lead is {} {})", met ? "Proven" : "NOT proven",
                                         results.variants.size() > 1 ? "in " + variant + ", " : "", claim,
                                         show_interval(difference, style),
                                         style == Style::kPoints ? "points" : results.score_unit);
    if (!met) warn(line);
    if (met && !quiet) say(line);
  }
  return std::ranges::all_of(results.expectations, &ExpectationResult::met);
}

void print_warnings(const Results& results) {
  std::vector<std::string> lines = warnings(results);
  const std::size_t of_the_run = lines.size();
  std::ranges::move(variant_warnings(results), std::back_inserter(lines));
  const std::size_t shown = std::min(lines.size(), of_the_run + kMostWarnings);
  for (std::size_t i = 0; i < shown; ++i) warn("warning: " + lines[i]);
  if (shown < lines.size()) warn(fmt::format("warning: and {} more; see the report.", lines.size() - shown));
}

}  // namespace croupier::cli
