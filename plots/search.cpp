#include "croupier/plots/search.h"

#include <algorithm>

#include <fmt/core.h>

#include "croupier/plots/draw/gallery.h"
#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/page/palette.h"

namespace croupier {

void write_search(const std::vector<SearchStep>& steps, const SearchSubject& subject,
                  const std::filesystem::path& stem) {
  constexpr std::size_t kMostParameters = 32;
  const std::size_t shown = std::min(subject.parameters.size(), kMostParameters);
  const plots::Palette palette({.agents = {subject.agent}});
  plots::LineChart chart{.caption = {.title = "The search for the parameters of " + subject.agent},
                         .x = {"Games played", Style::kPlain, {0, 1}, true},
                         .shared_y = false};
  if (shown < subject.parameters.size()) {
    chart.caption.note = fmt::format("The first {} of {} parameters.", shown, subject.parameters.size());
  }
  plots::Line measure{palette.color(subject.agent)};
  for (const SearchStep& step : steps) measure.points.push_back({1.0 * step.games, step.measure});
  chart.panels.push_back({plots::measure_axis(subject.measure, subject.score_unit), {measure}});
  for (std::size_t i = 0; i < shown; ++i) {
    plots::Line line;
    for (const SearchStep& step : steps) {
      if (i < step.parameters.size()) line.points.push_back({1.0 * step.games, {step.parameters[i]}});
    }
    chart.panels.push_back({{subject.parameters[i]}, {line}});
  }
  plots::draw_alone(plots::lay_out(std::move(chart)), stem);
}

}  // namespace croupier
