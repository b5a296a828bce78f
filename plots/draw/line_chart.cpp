#include "croupier/plots/draw/line_chart.h"

#include <algorithm>
#include <span>

#include <fmt/format.h>

namespace croupier::plots {
namespace {

constexpr std::size_t kMostDots = 30;
constexpr std::size_t kMostRuns = 1000;

// Keeps the ends, and the extremes of each run of points: at a chart's size it looks the same.
std::vector<Point> thinned(const std::vector<Point>& points) {
  if (points.size() <= 2 * kMostRuns) return points;
  const std::size_t length = points.size() / kMostRuns + 1;
  std::vector<Point> kept{points.front()};
  for (std::size_t i = 0; i < points.size(); i += length) {
    const auto run = std::span(points).subspan(i, std::min(length, points.size() - i));
    const auto [least, most] = std::ranges::minmax_element(run, {}, [](const Point& p) { return p.y.mean; });
    kept.push_back(*std::min(least, most));
    kept.push_back(*std::max(least, most));
  }
  kept.push_back(points.back());
  return kept;
}

void fit(LineChart& chart) {
  Range all;
  for (LinePanel& panel : chart.panels) {
    for (Line& line : panel.lines) {
      std::erase_if(line.points, [](const Point& p) { return !drawable(p.x) || !drawable(p.y.mean); });

      line.points = thinned(line.points);
      for (const Point& point : line.points) {
        chart.x.range.include(point.x);
        panel.y.range.include(point.y);
      }
    }
    all.include(panel.y.range.low);
    all.include(panel.y.range.high);
  }
  if (!chart.shared_y) return;
  for (LinePanel& panel : chart.panels) panel.y.range = all;
}

void plot_band(Canvas& canvas, const Line& line) {
  Rows rows;
  for (const auto& [x, y] : line.points) rows.push_back({x, y.low, y.high});
  canvas.plot(std::move(rows), fmt::format("using 1:2:3 with filledcurves fillstyle transparent solid 0.2 "
                                           R"(noborder linecolor rgb "{}")",
                                           line.color));
}

void plot_line(Canvas& canvas, const Line& line, bool steps) {
  Rows rows;
  for (const auto& [x, y] : line.points) rows.push_back({x, y.mean});
  const char* shape = steps && rows.size() > 1   ? "steps linewidth 1.4"
                      : rows.size() <= kMostDots ? "linespoints pointtype 7 pointsize 0.5 linewidth 1.8"
                                                 : "lines linewidth 1.8";
  canvas.plot(std::move(rows), fmt::format(R"(using 1:2 with {} linecolor rgb "{}")", shape, line.color));
}

}  // namespace

Chart lay_out(LineChart chart) {
  fit(chart);
  Canvas canvas(chart.caption, chart.legend);
  if (chart.panels.empty()) chart.panels.emplace_back();
  for (const LinePanel& panel : chart.panels) {
    canvas.panel(chart.x, panel.y, std::clamp(15.0 / std::ssize(chart.panels), 5.5, 12.5));
    for (const Line& line : panel.lines) plot_band(canvas, line);
    for (const Line& line : panel.lines) plot_line(canvas, line, chart.steps);
  }
  return canvas.finish();
}

}  // namespace croupier::plots
