#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier::plots {
namespace {

constexpr std::int64_t kFewGames = 30;
constexpr std::size_t kMostSplitBars = 60;  // This leaves room for a bar for each card of a deck.

Chart split_chart(const Report& report, const Standing& standing, const std::string& split) {
  const Results& results = report.results;
  std::vector<SplitRow> rows = ranked_rows(results, standing, split);
  IntervalChart chart{
      .caption = {fmt::format("split-{}-{}", slug(split), slug(standing.agent)),
                  fmt::format("{} of {}, by {}", title_of(name_of(results.measure)), standing.agent, split),
                  fmt::format("The best first, with {}. Dashed: its standing.", intervals(results))},
      .axis = measure_axis(results.measure, results.score_unit),
      .reference = standing[results.measure].mean,
      .most_named = kMostSplitBars};
  // The wide interval of a rare row would leave no room to compare the others.
  const auto is_rare = [](const SplitRow& row) { return row.games < kFewGames; };
  if (const auto rare = std::ranges::count_if(rows, is_rare); rare > 0 && 2 * rare < std::ssize(rows)) {
    chart.caption.note += fmt::format(" Left out: {} of under {} games.", count_of(rare, "row"), kFewGames);
    std::erase_if(rows, is_rare);
  }
  if (rows.size() > kMostSplitBars) {
    chart.caption.note +=
        fmt::format(" Left out: the middle {}.", count_of(rows.size() - kMostSplitBars, "row"));
    rows.erase(rows.begin() + kMostSplitBars / 2, rows.end() - kMostSplitBars / 2);
  }
  for (const SplitRow& row : rows)
    chart.rows.push_back({row.value, {{row.measure, report.palette.color(standing.agent)}}});
  return lay_out(chart);
}

Html split_table(const Report& report, const std::vector<const Standing*>& standings,
                 const std::string& split) {
  const Axis axis = measure_axis(report.results.measure, report.results.score_unit);
  Table table{{"Agent", split, "Games", axis.label, "Beside its other games", "First game"}};
  for (const Standing* standing : standings) {
    for (const auto& [value, games, measure, difference, game] :
         ranked_rows(report.results, *standing, split)) {
      const Html change = show_change(difference, difference_style(axis.style));
      table.rows.push_back({report.name(standing->agent), value, show_count(games),
                            show_estimate(measure, axis.style),
                            decides(difference) ? element("b", change) : change, game});
    }
  }
  return element(
      "details",
      element("summary", fmt::format("The rows of {}, each with a game to replay", split)) + render(table));
}

}  // namespace

void add_splits(Report& report, const VariantResult& variant) {
  const std::vector<std::string> splits = names_under("splits", report.results);
  if (splits.empty()) return;
  std::vector<const Standing*> shown;
  for (const Standing& standing : variant.standings) {
    if (report.palette.features(standing.agent) && standing.games > 0) shown.push_back(&standing);
  }
  report.page.heading("Splits");
  report.page.add(element("p", kSplitsShowNoCause));
  report.page.note(
      fmt::format("In the tables, a difference is in bold where it is proven. Those verdicts hold jointly.{}",
                  shown.size() < variant.standings.size() ? " splits.csv has the other agents too." : ""));
  for (const std::string& split : splits) {
    for (const Standing* standing : shown) report.page.add(split_chart(report, *standing, split));
    report.page.add(split_table(report, shown, split));
  }
}

}  // namespace croupier::plots
