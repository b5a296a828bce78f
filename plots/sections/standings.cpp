#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kLeaders = 10;

std::string show_known(const Estimate& estimate, Style style) {
  return drawable(estimate.mean) ? show_estimate(estimate, style) : "";
}

Table standings_table(const Report& report, const VariantResult& variant) {
  const Measure measure = report.results.measure;
  Table table{{"Agent", "Games", "Win rate", measure_axis(Measure::kScore, report.results.score_unit).label,
               "Mean " + words_for(measure), "Rating (Elo)", "Forfeits"}};
  std::vector<std::string> headlines;
  for (const MetricSummary& metric : variant.standings.front().metrics) {
    if (!metric.headline) continue;
    headlines.push_back(metric.name);
    table.headings.push_back(metric_axis(metric).label);
  }
  // A win rate says nothing of an agent that has no rival, or that sits alone.
  const bool contested =
      report.results.cooperative ||
      (variant.standings.size() > 1 && (measure == Measure::kWinRate || variant.seats.size() > 1));
  const bool rated = shows_ratings(report.results, variant);
  for (const Standing& standing : variant.standings) {
    auto& row = table.rows.emplace_back(std::vector<Html>{
        element("span", show_rank(standing), "rank") + report.name(standing.agent),
        show_count(standing.games), contested ? show_estimate(standing.win_rate, Style::kPercent) : "",
        show_known(standing.score, Style::kPlain),
        info_of(measure).always_kept ? "" : show_known(standing[measure], style_of(measure)),
        rated ? show_known(standing.rating, Style::kPlain) : "",
        standing.forfeits > 0 ? element("span", show_count(standing.forfeits), "alert") : Html()});
    for (const std::string& name : headlines) {
      const auto metric = std::ranges::find(standing.metrics, name, &MetricSummary::name);
      row.emplace_back(metric == standing.metrics.end() ? "" : show_metric_mean(*metric));
    }
  }
  return table;
}

// A large field is shown whole, without names, and then its leaders by name.
void add_ranking_charts(Page& page, IntervalChart chart) {
  page.add(lay_out(chart));
  if (chart.rows.size() <= kMostNamedRows) return;
  chart.rows.resize(kLeaders);
  chart.bars = false;  // Leaders are too close for bars to tell apart.
  chart.caption.name += "-leaders";
  chart.caption.title += fmt::format(": the top {}", kLeaders);
  page.add(lay_out(chart));
}

}  // namespace

void add_standings(Report& report, const VariantResult& variant) {
  if (variant.standings.empty()) return;
  const Results& results = report.results;
  const bool wins = results.measure == Measure::kWinRate;
  IntervalChart chart{
      .caption = {slug(name_of(results.measure)) + "s", title_of(name_of(results.measure)) + "s",
                  fmt::format("For each {}, with {}.{}",
                              results.cooperative ? "table"
                              : results.teams     ? "team"
                                                  : "seat taken",
                              intervals(results), results.lower_is_better ? " Lower is better." : "")},
      .axis = measure_axis(results.measure, results.score_unit),
      .bars = wins};
  if (wins && variant.seats.size() > 1) {
    chart.reference = 1.0 / std::ssize(variant.seats);
    chart.caption.note += " Dashed: an even share.";
  }
  for (const Standing& standing : variant.standings) {
    chart.rows.push_back(
        {standing.agent, {{standing[results.measure], report.palette.color(standing.agent)}}});
  }
  report.page.heading("Standings");
  report.page.add(render(standings_table(report, variant)));
  if (variant.ranks_adjusted) report.page.note(adjusted_ranks_note(results));
  report.page.note(endings(variant));
  if (variant.standings.size() > 1) add_ranking_charts(report.page, std::move(chart));
}

void add_ratings(Report& report, const VariantResult& variant) {
  if (!shows_ratings(report.results, variant)) return;
  IntervalChart chart{
      .caption = {"ratings", "Ratings",
                  fmt::format("With {}. Dashed: the field's average.", intervals(report.results))},
      .axis = {"Rating (Elo points)"},
      .bars = false,
      .reference = 0};
  for (const Standing& standing : variant.standings) {
    chart.rows.push_back({standing.agent, {{standing.rating, report.palette.color(standing.agent)}}});
  }
  report.page.heading("Ratings");
  report.page.note(
      "One fit over all the games. A lead of 100 Elo points means winning 64% of games one on one.");
  for (const std::string& note : variant.rating_notes) report.page.add(element("p", note));
  add_ranking_charts(report.page, std::move(chart));
}

}  // namespace croupier::plots
