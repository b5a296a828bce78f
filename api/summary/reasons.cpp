#include "croupier/api/summary/reasons.h"

#include <ranges>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier {
namespace {

constexpr std::size_t kMostAgentsSplit = 4;
constexpr std::size_t kRowsAtEachEnd = 3;

std::string mix_table(const Results& results, const VariantResult& variant) {
  const std::string news = news_of_mix(variant);
  if (news.empty()) return {};
  TextTable table({"agent", "share of the mix", "lead over the mix"}, "l");
  for (const MixRow& row : variant.mix)
    table.add(
        {row.agent, show_estimate(row.share, Style::kPercent), show_against_mix(results, variant, row)});
  return "\n  " + news + "\n" + table.text();
}

// Where the score counts, seats that are not proven to differ need no table.
std::string seats_table(const Results& results, const VariantResult& variant) {
  const std::string verdict = fairness(results, variant);
  const std::string line = verdict.empty() ? "" : "  " + verdict + "\n";
  if (variant.seats.size() < 2) return {};
  if (results.measure == Measure::kScore && !variant.seats_differ()) return line.empty() ? "" : "\n" + line;
  const bool has_edge = !info_of(results.measure).always_kept;
  TextTable table(
      {results.teams ? "team of seat" : "seat", "win rate", fmt::format("score ({})", results.score_unit),
       has_edge ? "edge (" + unit_of_gap(results.measure, results.score_unit) + ")" : ""},
      "r");
  for (const SeatResult& seat : variant.seats) {
    table.add({std::to_string(seat.seat), show_estimate(seat.win_rate, Style::kPercent),
               show_estimate(seat.score, Style::kPlain),
               has_edge ? show_change(seat.edge, style_of(results.measure)) : ""});
  }
  return "\n" + table.text() + line;
}

std::string split_table(const Results& results, const VariantResult& variant, const std::string& split) {
  const Style style = style_of(results.measure);
  TextTable table(
      {"agent", split, "games", words_for(results.measure), "beside its other games", "id of first"},
      "llrrrl");
  for (const Standing& standing : variant.standings | std::views::take(kMostAgentsSplit)) {
    const std::vector<SplitRow> rows = ranked_rows(results, standing, split);
    const std::size_t left_out = rows.size() > 2 * kRowsAtEachEnd + 1 ? rows.size() - 2 * kRowsAtEachEnd : 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i == kRowsAtEachEnd && left_out > 0) {
        table.add({"", fmt::format("({} more)", left_out)});
        i += left_out;
      }
      const auto& [value, games, measure, difference, game] = rows[i];
      table.add({i == 0 ? standing.agent : "", value, show_count(games), show_estimate(measure, style),
                 show_change(difference, difference_style(style)), game});
    }
  }
  return "\n" + table.text();
}

}  // namespace

std::string reason_tables(const Results& results, const VariantResult& variant) {
  std::string text = mix_table(results, variant) + seats_table(results, variant);
  const std::vector<std::string> splits = names_under("splits", results);
  for (const std::string& split : splits) text += split_table(results, variant, split);
  if (!splits.empty()) text += fmt::format("  {} splits.csv has every row.\n", kSplitsShowNoCause);
  return text;
}

}  // namespace croupier
