#include <algorithm>

#include <fmt/format.h>

#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/reasons.h"

namespace croupier::plots {

void add_seats(Report& report, const VariantResult& variant) {
  const Results& results = report.results;
  const std::string verdict = fairness(results, variant);
  const bool by_score = results.measure == Measure::kScore;
  const auto estimate_of = by_score ? &SeatResult::score : &SeatResult::win_rate;
  if (variant.seats.size() < 2 || !drawable((variant.seats.front().*estimate_of).mean) ||
      (by_score && verdict.empty()))
    return;
  IntervalChart chart{
      .caption = {"seats", by_score ? "Score by seat" : "Win rate by seat",
                  fmt::format("With {}. Dashed: {}.", intervals(results),
                              by_score ? "their average" : "an even share")},
      .axis = measure_axis(by_score ? Measure::kScore : Measure::kWinRate, results.score_unit),
      .bars = false,
      .reference = by_score ? variant.seats.front().score.mean - variant.seats.front().edge.mean
                            : 1.0 / std::ssize(variant.seats),
      .order = "Seat"};
  for (const SeatResult& seat : variant.seats)
    chart.rows.push_back(
        {fmt::format("{} {}", results.teams ? "Team of seat" : "Seat", seat.seat), {{seat.*estimate_of}}});
  report.page.heading("Seats");
  if (!by_score) {
    report.page.add(
        element("p", fmt::format("The first seat{} has a win rate of {}, where an even share is {}.",
                                 results.teams ? "'s team" : "",
                                 show_estimate(variant.seats.front().win_rate, Style::kPercent),
                                 show_number(chart.reference, Style::kPercent))));
  }
  if (!verdict.empty()) report.page.add(element("p", verdict));
  report.page.add(lay_out(chart));
}

}  // namespace croupier::plots
