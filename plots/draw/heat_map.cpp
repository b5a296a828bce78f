#include "croupier/plots/draw/heat_map.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/plots/draw/lettering.h"

namespace croupier::plots {
namespace {

constexpr double kWidestRowName = 120;
constexpr double kWidestColumnName = 70;
constexpr double kRight = kChartWidth - kEdge;

// ColorBrewer's RdBu and YlGnBu, both safe for color-blind readers.
constexpr const char* kDiverging = R"(0 "#b2182b", 1 "#f4a582", 2 "#f7f7f7", 3 "#92c5de", 4 "#2166ac")";
constexpr const char* kSequential = R"(0 "#ffffcc", 1 "#a1dab4", 2 "#41b6c4", 3 "#2c7fb8", 4 "#253494")";

double widest(const std::vector<std::string>& names, double limit) {
  double width = 0;
  for (const std::string& name : names) width = std::max(width, text_width(name));
  return std::min(width, limit);
}

// Where cells are smaller than names, only every so many are named.
std::size_t stride(double needed, double cell) { return static_cast<std::size_t>(needed / cell) + 1; }

void name_rows(Canvas& canvas, const std::vector<std::string>& names, const Frame& frame) {
  const double cell = (frame.bottom - frame.top) / std::ssize(names);
  for (std::size_t i = 0; i < names.size(); i += stride(kLineHeight - 1, cell)) {
    canvas.lines(kEdge, frame.top + (i + 0.5) * cell,
                 wrap(names[i], kWidestRowName, static_cast<int>(cell / kLineHeight)), Align::kLeft);
  }
}

void name_columns(Canvas& canvas, const std::vector<std::string>& names, const Frame& frame) {
  const double cell = (frame.right - frame.left) / std::ssize(names);
  const std::size_t step = stride(widest(names, kWidestColumnName) + 6, cell);
  const double room = step * cell - 6;
  double height = 0;
  for (std::size_t i = 0; i < names.size(); i += step) {
    const double x = frame.left + (i + 0.5) * cell;
    if (x + std::min(text_width(names[i]), room) / 2 > kChartWidth) break;
    const auto block = wrap(names[i], room, 3);
    canvas.lines(x, canvas.cursor() + kLineHeight * std::ssize(block) / 2, block, Align::kCenter);
    height = std::max(height, kLineHeight * std::ssize(block));
  }
  canvas.skip(height + 2);
}

void write_cells(Canvas& canvas, const HeatMap& map, const Scale& colors, const Frame& frame) {
  const double width = (frame.right - frame.left) / std::ssize(map.columns.names);
  const double height = (frame.bottom - frame.top) / std::ssize(map.rows.names);
  const auto fits = [&](const Cell& cell) { return text_width(cell.text) <= width - 2; };
  if (height < kLineHeight || !std::ranges::all_of(map.cells, fits)) return;
  for (const Cell& cell : map.cells) {
    const double share = colors.share(cell.value);
    const bool dark = map.diverging ? std::abs(share - 0.5) > 0.39 : share > 0.66;
    canvas.text(frame.left + (cell.column + 0.5) * width, frame.top + (cell.row + 0.5) * height, cell.text,
                Align::kCenter, dark ? "#ffffff" : kInk);
  }
}

void plot_boxes(Canvas& canvas, Rows boxes) {
  canvas.plot(std::move(boxes), "using 1:2:3:4:5 with boxxyerror fillstyle solid noborder linecolor palette");
}

void add_color_bar(Canvas& canvas, const Scale& colors, double left, double right) {
  constexpr int kShades = 48;
  const double step = (colors.end - colors.start) / kShades;
  Rows shades;
  for (int i = 0; i < kShades; ++i) {
    const double value = colors.start + (i + 0.5) * step;
    shades.push_back({value, 0.5, step * 0.6, 0.5, value});  // They overlap, or seams would show.
  }
  canvas.skip(4);
  canvas.panel(colors, {}, left, right, 10);
  plot_boxes(canvas, std::move(shades));
  canvas.x_label();
}

}  // namespace

Chart lay_out(HeatMap map) {
  constexpr double kBarLeft = 70;
  constexpr double kLeastReach = 1e-3;
  std::erase_if(map.cells, [](const Cell& cell) { return !drawable(cell.value); });
  Rows boxes;
  for (const Cell& cell : map.cells) {
    map.colors.range.include(cell.value);

    boxes.push_back({cell.column + 0.5, cell.row + 0.5, 0.485, 0.475, cell.value});
  }
  if (map.diverging) {
    const double reach = std::max({-map.colors.range.low, map.colors.range.high, kLeastReach});
    map.colors.range = {-reach, reach};
  }
  const Scale colors = horizontal_scale(map.colors, kChartWidth - 2 * kBarLeft);
  const auto rows = static_cast<double>(map.rows.names.size());
  const auto columns = static_cast<double>(map.columns.names.size());

  Canvas canvas(map.caption);
  canvas.command(fmt::format("set palette defined ({})", map.diverging ? kDiverging : kSequential));
  canvas.command(fmt::format("set cbrange [{:.10e}:{:.10e}]", colors.start, colors.end));
  canvas.paragraph("↓ " + map.rows.label, kInk);
  canvas.skip(6);
  const Frame frame =
      canvas.panel({map.columns.label, 0, columns}, {"", rows, 0},
                   kEdge + widest(map.rows.names, kWidestRowName) + 8, kRight, std::min(rows * 38, 400.0));
  plot_boxes(canvas, std::move(boxes));
  write_cells(canvas, map, colors, frame);
  name_rows(canvas, map.rows.names, frame);
  name_columns(canvas, map.columns.names, frame);
  canvas.x_label();
  add_color_bar(canvas, colors, kBarLeft, kChartWidth - kBarLeft);
  return canvas.finish();
}

}  // namespace croupier::plots
