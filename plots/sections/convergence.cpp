#include <algorithm>

#include <fmt/format.h>

#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"

namespace croupier::plots {

void add_convergence(Report& report, const VariantResult& variant) {
  // Earlier intervals are so wide that they flatten the rest.
  constexpr std::int64_t kLeastGamesCharted = 30;
  const Results& results = report.results;
  LinePanel panel{measure_axis(results.measure, results.score_unit)};
  std::vector<std::string> shown;
  for (const Standing& standing : variant.standings) {
    if (standing.convergence.size() < 2 || !report.palette.features(standing.agent)) continue;
    const std::int64_t least = std::min(kLeastGamesCharted, standing.convergence.back().games / 10);
    Line& line = panel.lines.emplace_back(Line{report.palette.color(standing.agent)});
    for (const auto& [games, estimate] : standing.convergence) {
      if (games >= least) line.points.push_back({1.0 * games, estimate});
    }
    shown.push_back(standing.agent);
  }
  if (shown.empty() || !report.page.shows_charts()) return;
  report.page.heading("Convergence");
  if (shown.size() < variant.standings.size()) {
    report.page.note(
        fmt::format("The chart shows {} of the {} agents.", shown.size(), variant.standings.size()));
  }
  report.page.add(
      lay_out(LineChart{.caption = {"convergence", "The estimates as games add up",
                                    fmt::format("Bands are {}.", intervals(results))},
                        .x = {.label = "Games played by the agent", .whole = true, .logarithmic = true},
                        .panels = {std::move(panel)},
                        .legend = report.palette.legend(shown)}));
}

}  // namespace croupier::plots
