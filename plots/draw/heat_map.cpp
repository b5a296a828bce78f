#include "croupier/plots/draw/heat_map.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

constexpr int kWidestRowName = 15;
constexpr int kWidestColumnName = 9;

// ColorBrewer's RdBu and YlGnBu, both safe for color-blind readers.
constexpr const char* kDiverging = R"(0 "#b2182b", 1 "#f4a582", 2 "#f7f7f7", 3 "#92c5de", 4 "#2166ac")";
constexpr const char* kSequential = R"(0 "#ffffcc", 1 "#a1dab4", 2 "#41b6c4", 3 "#2c7fb8", 4 "#253494")";

// Names every `stride`th level. The levels run from 0 to their number.
Scale named_scale(const Levels& levels, std::size_t stride, int columns, int lines) {
  Scale scale{levels.label, 0, static_cast<double>(levels.names.size()), {}, false, true};
  std::vector<std::string> shown;
  for (std::size_t i = 0; i < levels.names.size(); i += stride) shown.push_back(levels.names[i]);
  for (const Lines& name : wrap_apart(shown, columns, lines))
    scale.ticks.push_back({static_cast<double>(scale.ticks.size() * stride) + 0.5, name});
  return scale;
}

// `room` is the width of a cell in columns. Where that is less than a name's, only some columns are named.
Scale column_scale(const Levels& levels, double room) {
  int widest = 0;
  for (const std::string& name : levels.names) widest = std::max(widest, display_width(name));
  const double stride = std::ceil((std::min(widest, kWidestColumnName) + 1) / room);
  return named_scale(levels, static_cast<std::size_t>(stride), static_cast<int>(stride * room) - 1, 3);
}

void write_cells(Canvas& canvas, const HeatMap& map, const Scale& colors, double room) {
  if (!std::ranges::all_of(map.cells, [&](const Cell& cell) { return display_width(cell.text) <= room; }))
    return;
  for (const Cell& cell : map.cells) {
    const double share = colors.share(cell.value);
    const bool dark = map.diverging ? std::abs(share - 0.5) > 0.39 : share > 0.66;
    if (!cell.text.empty())
      canvas.write_at(cell.column + 0.5, cell.row + 0.5, cell.text, dark ? "#ffffff" : kInk);
  }
}

void add_color_bar(Canvas& canvas, const Scale& colors, bool diverging) {
  std::vector<std::string> ticks;
  for (const Tick& tick : colors.ticks) {
    const std::string& text = tick.text.front();
    ticks.push_back(fmt::format("{} {:.10e}", literal(text.ends_with('%') ? text + "%" : text), tick.value));
  }
  canvas.command(fmt::format("set palette defined ({})", diverging ? kDiverging : kSequential));
  canvas.command(fmt::format("set cbrange [{:.10e}:{:.10e}]", colors.start, colors.end));
  canvas.command(fmt::format("set colorbox noborder; set cbtics ({}); set rmargin {}", join(ticks, ", "),
                             colors.widest_tick()));
}

}  // namespace

Chart lay_out(HeatMap map) {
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
  const auto count = static_cast<double>(map.rows.names.size());
  const double lines = std::clamp(count * 2.3, 7.0, 24.0);
  const Scale colors = vertical_scale(map.colors, lines);
  Scale rows = named_scale(map.rows, static_cast<std::size_t>(std::ceil(count / lines)), kWidestRowName,
                           std::min(static_cast<int>(lines / count), 3));
  std::swap(rows.start, rows.end);

  map.caption.note = fmt::format("Color: {}. {}", map.colors.label, map.caption.note);
  Canvas canvas(map.caption);
  // The color bar takes an eighth of what the margins leave.
  const double columns = (canvas.format().columns() - rows.widest_tick() - colors.widest_tick() - 6) * 0.875;
  const double room = std::max(columns, 10.0) / std::ssize(map.columns.names);
  canvas.panel(column_scale(map.columns, room), rows, lines);
  add_color_bar(canvas, colors, map.diverging);
  canvas.plot(std::move(boxes), "using 1:2:3:4:5 with boxxyerror fillstyle solid noborder linecolor palette");
  if (lines >= count) write_cells(canvas, map, colors, room);
  return canvas.finish();
}

}  // namespace croupier::plots
