#include <algorithm>

#include <fmt/format.h>

#include "croupier/api/summary.h"
#include "croupier/api/summary/reasons.h"
#include "croupier/api/summary/variants.h"
#include "croupier/engine/support/display.h"
#include "croupier/framework/measure.h"
#include "croupier/tournaments/results/exploits.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier {
namespace {

// The files and the report have the rest.
constexpr std::size_t kMostVerdicts = 15;
constexpr std::size_t kMostWarnings = 20;

std::string metrics_table(const std::string& title, const std::vector<MetricSummary>& metrics) {
  if (std::ranges::all_of(metrics, is_timeless)) return {};
  TextTable table({title, "mean", "sd", "min", "median", "p90", "p99", "max", "id of max"}, "lrrrrrrrl");
  for (const MetricSummary& metric : metrics) {
    if (is_timeless(metric)) continue;
    std::vector<std::string> row{name_with_unit(metric), show_metric_mean(metric)};
    if (!metric.rate) {
      for (const double figure : {metric.sd, metric.min, metric.median, metric.p90, metric.p99, metric.max}) {
        row.push_back(show_number(figure, Style::kPlain));
      }
      row.push_back(metric.max_game);
    }
    table.add(std::move(row));
  }
  return "\n" + table.text();
}

std::string game_metrics_table(const VariantResult& variant) {
  return metrics_table("each game", variant.metrics) +
         (variant.unfinished > 0 ? fmt::format("  These leave out the {}.\n", unfinished_share(variant))
                                 : "");
}

// The agents' metrics that the tournament asked for.
std::string user_metrics_table(const Results& results, const VariantResult& variant) {
  const std::vector<std::string> names = names_under("metrics", results);
  std::vector<std::string> header{"each seat"};
  for (const std::string& name : names) {
    if (find_metric(variant, variant.standings.front().agent, name) != nullptr) header.push_back(name);
  }
  if (header.size() == 1) return {};
  TextTable table(header, "l");
  for (const Standing& standing : variant.standings) {
    std::vector<std::string> row{standing.agent};
    for (const MetricSummary& metric : standing.metrics) {
      if (std::ranges::count(names, metric.name) > 0) row.push_back(show_metric_mean(metric));
    }
    table.add(std::move(row));
  }
  return "\n" + table.text();
}

std::string standings_table(const Results& results, const VariantResult& variant) {
  const bool rated = shows_ratings(results, variant);
  std::vector<std::string> header{"#", "agent", "games", "win rate",
                                  fmt::format("score ({})", results.score_unit)};
  const bool extra = !info_of(results.measure).always_kept;
  if (extra) header.push_back(words_for(results.measure));
  for (const MetricSummary& metric : variant.standings.front().metrics) {
    if (metric.headline) header.push_back(metric.name);
  }
  if (rated) header.emplace_back(variant.rating_notes.empty() ? "Elo" : "Elo*");
  if (variant.forfeits > 0) header.emplace_back("forfeits");
  TextTable table(header, "rl");
  for (const Standing& standing : variant.standings) {
    std::vector<std::string> row{show_rank(standing), standing.agent, show_count(standing.games),
                                 show_estimate(standing.win_rate, Style::kPercent),
                                 show_estimate(standing.score, Style::kPlain)};
    if (extra) row.push_back(show_estimate(standing[results.measure], style_of(results.measure)));
    for (const MetricSummary& metric : standing.metrics) {
      if (metric.headline) row.push_back(show_metric_mean(metric));
    }
    if (rated) row.push_back(show_change(standing.rating, Style::kPlain));
    if (variant.forfeits > 0) row.push_back(show_count(standing.forfeits));
    table.add(std::move(row));
  }
  std::string text = "\n" + table.text();
  if (results.lower_is_better) text += "  A lower " + words_for(results.measure) + " is better.\n";
  if (variant.ranks_adjusted) text += "  " + adjusted_ranks_note(results) + "\n";
  if (!rated) return text;
  for (const std::string& note : variant.rating_notes) text += "  * " + note + "\n";
  return text;
}

std::string verdict_list(const Results& results, const VariantResult& variant) {
  if (variant.standings.size() < 3) return {};  // The answer was the only verdict.
  if (variant.pairs.size() > kMostVerdicts) {
    const auto decided =
        std::ranges::count_if(variant.pairs, [](const Pair& pair) { return pair.better.has_value(); });
    return fmt::format("\n  {} of the {} have a verdict; pairs.csv lists them.\n", show_count(decided),
                       count_of(std::ssize(variant.pairs), "pair"));
  }
  std::string text = "\n";
  for (const Pair& pair : variant.pairs) text += "  " + verdict(results, variant, pair) + "\n";
  return text;
}

std::string variant_tables(const Results& results, const VariantResult& variant) {
  if (variant.games == 0) return {};
  std::string text;
  if (variant.standings.size() > 1) {
    text = standings_table(results, variant) + verdict_list(results, variant) + game_metrics_table(variant) +
           user_metrics_table(results, variant);
  } else {
    text = game_metrics_table(variant) + metrics_table("each seat", variant.standings.front().metrics);
    if (results.measure == Measure::kScore || results.cooperative) text += standings_table(results, variant);
  }
  text += reason_tables(results, variant);
  if (const std::string why = endings(variant); !why.empty()) text += "\n  " + why + "\n";
  return text;
}

}  // namespace

std::string summary(const Results& stored) {
  const std::optional<Results> trimmed =
      is_exploit(stored) ? std::optional(without_self_play(stored)) : std::nullopt;
  const Results& results = trimmed ? *trimmed : stored;
  if (results.variants.empty()) return "No game was played.\n";
  std::int64_t games = 0;
  std::int64_t matches = 0;
  for (const VariantResult& variant : results.variants) {
    games += variant.games;
    matches += std::ssize(variant.matches);
  }
  std::string preparations;
  for (const Prepared& prepared : results.prepared) {
    if ((prepared.decisions > 0 || prepared.exact) && (results.variants.size() == 1 || prepared.still_rising))
      preparations += "\n  " + describe_preparation(results, prepared) + "\n";
  }
  return fmt::format("{}\n{}: {} in {}; intervals at {} confidence\n\n{}\n{}{}", results.name, results.game,
                     count_of(games, "game"), count_of(matches, "match", "matches"),
                     show_confidence(results.confidence), answer(results),
                     results.variants.size() == 1 ? variant_tables(results, results.variants.front())
                                                  : variant_tables(results),
                     preparations);
}

std::string verdict(const Results& results, const ExpectationResult& expectation) {
  const Style style = difference_style(style_of(results.measure));
  const auto variant = std::ranges::find(results.variants, expectation.variant, &VariantResult::name);
  const std::string winnings =
      variant != results.variants.end() && leads_are_winnings(results, *variant)
          ? fmt::format("it wins {} {}, so ", show_interval(halved(expectation.difference), style),
                        unit_of_gap(results.measure, results.score_unit))
          : "";
  return fmt::format(
      "{}: {}{} ({}its lead is {} {}{})", expectation.met ? "Proven" : "NOT proven",
      results.variants.size() > 1 ? "in " + expectation.variant + ", " : "", expectation.claim, winnings,
      show_interval(expectation.difference, style),
      style == Style::kPoints ? "points" : unit_of_gap(results.measure, results.score_unit),
      expectation.unfinished > 0
          ? fmt::format(" over all games; the claim must hold without the {} that were unfinished",
                        show_number(expectation.unfinished, Style::kPercent))
          : "");
}

std::vector<std::string> cautions(const Results& results) {
  std::vector<std::string> lines = warnings(results);
  const std::size_t most = lines.size() + kMostWarnings;
  std::ranges::move(variant_warnings(results), std::back_inserter(lines));
  if (lines.size() <= most) return lines;
  const std::string rest = fmt::format("and {} more; see the report.", lines.size() - most);
  lines.resize(most);
  lines.push_back(rest);
  return lines;
}

}  // namespace croupier
