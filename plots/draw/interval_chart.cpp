#include "croupier/plots/draw/interval_chart.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

// These are in lines of text.
constexpr double kPitch = 1.2;  // From one bar of a row to the next.
constexpr double kRowGap = 0.5;
constexpr double kUprightLines = 13;
constexpr int kMostNameLines = 4;

using RowsByColor = std::map<Color, Rows>;  // Each row: position, mean, low, high.

Axis fitted_axis(const IntervalChart& chart) {
  Axis axis = chart.axis;
  axis.range.include(chart.reference);
  if (chart.bars && chart.rows.size() <= chart.most_named) axis.range.include(0);
  for (const IntervalRow& row : chart.rows) {
    for (const Interval& interval : row.intervals) axis.range.include(interval.estimate);
  }
  return axis;
}

void add(RowsByColor& rows, double position, const Interval& interval) {
  const auto [mean, low, high] = interval.estimate;
  rows[interval.color].push_back({position, mean, drawable(low) ? low : mean, drawable(high) ? high : mean});
}

// `names` is empty if the rows go by their numbers.
Chart side_by_side(const IntervalChart& chart, Canvas canvas, const std::vector<Tick>& names) {
  RowsByColor points;
  double number = 0;
  for (const IntervalRow& row : chart.rows) {
    ++number;
    const double step = names.empty() ? 0 : std::min(0.2, 0.7 / std::ssize(row.intervals));
    double position = number - step * (std::ssize(row.intervals) + 1) / 2;
    for (const Interval& interval : row.intervals) add(points, position += step, interval);
  }
  const Axis values = fitted_axis(chart);
  if (names.empty()) {
    canvas.panel({chart.order, Style::kPlain, {1, number}, true}, values, kUprightLines);
  } else {
    canvas.panel({*chart.names_label, 0.5, number + 0.5, names, false, true},
                 vertical_scale(values, canvas.room(kUprightLines)), kUprightLines);
  }
  canvas.mark_y(chart.reference);
  for (const auto& [color, rows] : points) {
    canvas.plot(rows,
                fmt::format(R"(using 1:3:(0):($4-$3) with vectors nohead linewidth {} linecolor rgb "{}")",
                            names.empty() ? 1 : 1.5, color));
    canvas.plot(rows, fmt::format(R"(using 1:2 with points pointtype 7 pointsize {} linecolor rgb "{}")",
                                  names.empty() ? 0.45 : 0.6, color));
  }
  return canvas.finish();
}

// Returns nothing if a name would have to be cut, or a word broken.
std::vector<Tick> names_side_by_side(const IntervalChart& chart, const Format& format) {
  constexpr int kMostLines = 2;
  const int columns = (format.columns() - 14) / static_cast<int>(chart.rows.size()) - 1;
  std::vector<Tick> names;
  for (const IntervalRow& row : chart.rows) {
    const Lines lines = wrap(row.label, std::max(columns, 1));
    if (columns < 1 || std::ssize(lines) > kMostLines || join(lines, " ") != row.label) return {};
    names.push_back({std::ssize(names) + 1.0, lines});
  }
  return names;
}

void plot_marks(Canvas& canvas, const RowsByColor& marks, bool bars) {
  for (const auto& [color, rows] : marks) {
    if (bars) {
      canvas.plot(rows,
                  fmt::format("using 2:1:(0):2:($1-0.42):($1+0.42) with boxxyerror fillstyle solid noborder "
                              R"(linecolor rgb "{}")",
                              color));
    }
    const std::string stroke = fmt::format(R"(linewidth 1.5 linecolor rgb "{}")", bars ? kInk : color);
    canvas.plot(rows, "using 3:1:($4-$3):(0) with vectors nohead " + stroke);
    canvas.plot(rows, "using 3:($1-0.24):(0):(0.48) with vectors nohead " + stroke);
    canvas.plot(rows, "using 4:($1-0.24):(0):(0.48) with vectors nohead " + stroke);
    if (!bars) canvas.plot(rows, "using 2:1 with points pointtype 7 pointsize 0.7 " + stroke);
  }
}

// `room` is the lines of text that each row has. With less than one, its name is set in a smaller font.
Chart one_below_the_other(const IntervalChart& chart, Canvas canvas, double room) {
  const Format format = canvas.format();
  constexpr double kLineInSvg = 1.4;  // An SVG has wider lines and margins than the other formats.
  const int name_lines =
      format.height ? std::clamp(static_cast<int>(room / kLineInSvg), 1, kMostNameLines) : kMostNameLines;
  Scale rows{.label = chart.names_label.value_or(""), .named = true, .font_scale = std::min(room, 1.0)};
  Scale values;
  RowsByColor marks;
  std::vector<std::string> content;
  // A user's own chart has no figures beside its rows, which leaves more room for the names.
  const int name_columns = format.own ? format.columns() / 2 : format.columns() * 2 / 5;
  const std::vector<Lines> names = wrap_apart(labels_of(chart.rows), name_columns, name_lines);
  for (const IntervalRow& row : chart.rows) {
    const Lines& name = names[rows.ticks.size()];
    const double bars = kPitch * std::ssize(row.intervals);
    const double height = std::max(bars, kPitch * (format.height ? name_lines : std::ssize(name))) + kRowGap;
    rows.ticks.push_back({rows.start + height / 2, name});
    double position = rows.start + (height - bars - kPitch) / 2;
    std::vector<std::string> means;
    for (const Interval& interval : row.intervals) {
      add(marks, position += kPitch, interval);
      means.push_back(show_mean(interval.estimate, chart.axis.style));
      if (!format.own) values.ticks.push_back({position, {means.back()}});
    }
    content.push_back(row.label + ": " + join(means, ", "));
    rows.start += height;
  }
  rows.end = rows.start > 0 ? 0 : -1;
  const int columns = canvas.columns_beside(rows) - values.widest_tick() + 2;
  canvas.panel(horizontal_scale(fitted_axis(chart), columns), rows, rows.start);
  if (!values.ticks.empty()) canvas.write_beside(values.ticks);
  plot_marks(canvas, marks, chart.bars);
  canvas.mark_x(chart.reference);
  return canvas.finish(join(content, "; "));
}

}  // namespace

Chart lay_out(const IntervalChart& chart) {
  const Canvas canvas(chart.caption, chart.legend);
  const auto rows = static_cast<double>(std::max<std::size_t>(chart.rows.size(), 1));
  if (chart.names_label && !chart.rows.empty()) {
    if (const auto names = names_side_by_side(chart, canvas.format()); !names.empty())
      return side_by_side(chart, canvas, names);
  }
  const double room = canvas.room(rows * kMostNameLines) / rows;
  const bool numbered =
      room < kSmallestFont || (chart.rows.size() > chart.most_named && !canvas.format().own);
  return numbered ? side_by_side(chart, canvas, {}) : one_below_the_other(chart, canvas, room);
}

}  // namespace croupier::plots
