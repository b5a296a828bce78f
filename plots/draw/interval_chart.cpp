#include "croupier/plots/draw/interval_chart.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/plots/draw/lettering.h"

namespace croupier::plots {
namespace {

constexpr double kPitch = 20;  // From one bar of a row to the next.
constexpr double kRowGap = 8;
constexpr double kWidestSideLabel = 150;  // Wider labels go above their bars.

using RowsByColor = std::map<Color, Rows>;  // Each row: position, mean, low, high.

Axis fitted_axis(const IntervalChart& chart) {
  Axis axis = chart.axis;
  axis.range.include(chart.reference);
  if (chart.bars && chart.rows.size() <= kMostNamedRows) axis.range.include(0);
  for (const IntervalRow& row : chart.rows) {
    for (const Interval& interval : row.intervals) axis.range.include(interval.estimate);
  }
  return axis;
}

void add(RowsByColor& rows, double position, const Interval& interval) {
  const auto [mean, low, high] = interval.estimate;
  rows[interval.color].push_back({position, mean, drawable(low) ? low : mean, drawable(high) ? high : mean});
}

Chart side_by_side(const IntervalChart& chart) {
  Canvas canvas(chart.caption);
  canvas.legend(chart.legend);
  RowsByColor points;
  double number = 0;
  for (const IntervalRow& row : chart.rows) {
    ++number;
    for (const Interval& interval : row.intervals) add(points, number, interval);
  }
  canvas.panel({chart.order, Style::kPlain, {1, number}, true}, fitted_axis(chart), 220);
  canvas.mark_y(chart.reference);
  for (const auto& [color, rows] : points) {
    canvas.plot(rows, fmt::format(R"(using 1:3:(0):($4-$3) with vectors nohead linecolor rgb "{}")", color));
    canvas.plot(rows,
                fmt::format(R"(using 1:2 with points pointtype 7 pointsize 0.45 linecolor rgb "{}")", color));
  }
  canvas.x_label();
  return canvas.finish();
}

void plot_marks(Canvas& canvas, const RowsByColor& marks, bool bars) {
  for (const auto& [color, rows] : marks) {
    if (bars) {
      canvas.plot(rows, fmt::format("using 2:1:(0):2:($1-7):($1+7) with boxxyerror fillstyle solid noborder "
                                    R"(linecolor rgb "{}")",
                                    color));
    }
    const std::string stroke = fmt::format(R"(linewidth 1.5 linecolor rgb "{}")", bars ? kInk : color);
    canvas.plot(rows, "using 3:1:($4-$3):(0) with vectors nohead " + stroke);
    canvas.plot(rows, "using 3:($1-4):(0):(8) with vectors nohead " + stroke);
    canvas.plot(rows, "using 4:($1-4):(0):(8) with vectors nohead " + stroke);
    if (!bars) canvas.plot(rows, "using 2:1 with points pointtype 7 pointsize 0.8 " + stroke);
  }
}

Chart one_below_the_other(const IntervalChart& chart) {
  double label_width = 0;
  double value_width = 0;
  for (const IntervalRow& row : chart.rows) {
    label_width = std::max(label_width, text_width(row.label));
    for (const Interval& interval : row.intervals) {
      value_width = std::max(value_width, text_width(show_mean(interval.estimate, chart.axis.style)));
    }
  }
  const bool beside = label_width <= kWidestSideLabel;
  const double left = kEdge + (beside ? label_width + 10 : 0);
  const double right = kChartWidth - kEdge - std::min(value_width, kWidestSideLabel) - 10;

  Canvas canvas(chart.caption);
  canvas.legend(chart.legend);
  const double top = canvas.cursor();
  double y = kRowGap / 2;
  RowsByColor marks;
  Rows reference;  // In pieces, so that it strikes through no label.
  std::vector<std::string> content;
  for (const IntervalRow& row : chart.rows) {
    if (beside) {
      canvas.text(left - 10, top + y + kPitch * std::ssize(row.intervals) / 2, row.label, Align::kRight);
    } else {
      const auto block = wrap(row.label, kChartWidth - 2 * kEdge - 4, 4);
      canvas.lines(left + 4, top + y + kLineHeight * std::ssize(block) / 2, block, Align::kLeft);
      y += kLineHeight * std::ssize(block);
    }
    reference.push_back({chart.reference, y - kRowGap / 2, kPitch * std::ssize(row.intervals) + kRowGap});
    std::vector<std::string> values;
    for (const Interval& interval : row.intervals) {
      values.push_back(show_mean(interval.estimate, chart.axis.style));
      canvas.lines(kChartWidth - kEdge, top + y + kPitch / 2, wrap(values.back(), kWidestSideLabel, 1),
                   Align::kRight);
      add(marks, y + kPitch / 2, interval);
      y += kPitch;
    }
    content.push_back(row.label + ": " + join(values, ", "));
    y += kRowGap;
  }
  canvas.panel(horizontal_scale(fitted_axis(chart), right - left), {"", y, 0}, left, right, y);
  plot_marks(canvas, marks, chart.bars);
  canvas.plot(std::move(reference), fmt::format("using 1:2:(0):3 with vectors {}", kDashed));
  canvas.x_label();
  return canvas.finish(join(content, "; "));
}

}  // namespace

Chart lay_out(const IntervalChart& chart) {
  return chart.rows.size() > kMostNamedRows ? side_by_side(chart) : one_below_the_other(chart);
}

}  // namespace croupier::plots
