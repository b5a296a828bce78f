#include <algorithm>

#include <fmt/format.h>

#include "croupier/plots/draw/interval_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"

namespace croupier::plots {

void add_seats(Report& report, const VariantResult& variant) {
  const auto known = [](const SeatResult& seat) { return drawable(seat.win_rate.mean); };
  if (report.results.measure == Measure::kScore || variant.seats.size() < 2 ||
      std::ranges::none_of(variant.seats, known))
    return;
  IntervalChart chart{.caption = {"seats", "Win rate by seat",
                                  fmt::format("With {}. Dashed: an even share.", intervals(report.results))},
                      .axis = measure_axis(Measure::kWinRate, {}),
                      .bars = false,
                      .reference = 1.0 / std::ssize(variant.seats),
                      .order = "Seat"};
  for (const auto& [seat, win_rate] : variant.seats) {
    chart.rows.push_back(
        {fmt::format("{} {}", report.results.teams ? "Team of seat" : "Seat", seat), {{win_rate}}});
  }
  report.page.heading("Seats");
  report.page.add(
      element("p", fmt::format("The first seat{} has a win rate of {}, where an even share is {}.",
                               report.results.teams ? "'s team" : "",
                               show_estimate(variant.seats.front().win_rate, Style::kPercent),
                               show_number(chart.reference, Style::kPercent))));
  report.page.add(lay_out(chart));
}

}  // namespace croupier::plots
