#include <algorithm>

#include <fmt/format.h>

#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/page/palette.h"
#include "croupier/plots/report.h"

namespace croupier {

void write_search(const Tuned& tuned, const std::filesystem::path& stem, const StopFlag* stop) {
  constexpr std::size_t kMostParameters = 32;
  const std::size_t shown = std::min(tuned.parameters.size(), kMostParameters);
  plots::LineChart chart{.caption = {.title = "The search for the parameters of " + tuned.agent},
                         .x = {"Games played", Style::kPlain, {0, 1}, true},
                         .shared_y = false};
  if (shown < tuned.parameters.size()) {
    chart.caption.note = fmt::format("The first {} of {} parameters.", shown, tuned.parameters.size());
  }
  plots::Line measure{plots::series_color(0)};
  for (const Tuned::Step& step : tuned.steps) measure.points.push_back({1.0 * step.games, step.measure});
  chart.panels.push_back({plots::measure_axis(tuned.measure, tuned.score_unit), {measure}});
  for (std::size_t i = 0; i < shown; ++i) {
    plots::Line line;
    for (const Tuned::Step& step : tuned.steps) {
      if (i < step.parameters.size()) line.points.push_back({1.0 * step.games, {step.parameters[i]}});
    }
    const Tuned::Parameter& parameter = tuned.parameters[i];
    chart.panels.push_back({{parameter.name + (parameter.is_time ? " (s)" : "")}, {line}});
  }
  plots::draw_alone(plots::lay_out(std::move(chart)), stem, stop);
}

}  // namespace croupier
