#include <fmt/format.h>

#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/palette.h"
#include "croupier/plots/report.h"

namespace croupier {

void write_convergence(const std::vector<SolvedVariant>& variants, Measure measure,
                       const std::string& score_unit, const std::filesystem::path& stem,
                       const StopFlag* stop) {
  constexpr std::size_t kMostVariants = 8;
  const std::size_t shown = std::min(variants.size(), kMostVariants);
  plots::LineChart chart{
      .caption = {.title = "How far the solution is from an equilibrium"},
      .x = {.label = "Iterations", .whole = true, .logarithmic = true},
      .panels = {{{.label = fmt::format("Exploitability ({})", unit_of_gap(measure, score_unit)),
                   .style = difference_style(style_of(measure)),
                   .logarithmic = true}}}};
  if (shown < variants.size())
    chart.caption.note = fmt::format("The first {} of {} variants.", shown, variants.size());
  for (std::size_t i = 0; i < shown; ++i) {
    plots::Line& line = chart.panels.front().lines.emplace_back(plots::Line{plots::series_color(i)});
    for (const auto& [iterations, exploitability] : variants[i].convergence) {
      if (exploitability > 1e-12) line.points.push_back({1.0 * iterations, {exploitability}});
    }
    if (shown > 1) chart.legend.push_back({variants[i].name, line.color});
  }
  plots::draw_alone(plots::lay_out(std::move(chart)), stem, stop);
}

}  // namespace croupier
