#include "croupier/plots/draw/canvas.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/plots/draw/lettering.h"

namespace croupier::plots {
namespace {

constexpr double kRoom = kChartWidth - 2 * kEdge;
constexpr int kMostLines = 6;
constexpr double kTitleScale = 15 / kFontSize;

std::string at(double x, double y) { return fmt::format("screen across({:.1f}), down({:.1f})", x, y); }

}  // namespace

Canvas::Canvas(const Caption& caption)
    : chart_{caption.name, fmt::format("{}. {} {}", caption.title, caption.note, caption.warning)} {
  command("unset key; unset colorbox; unset border; set tics scale 0; set format \"\"");
  command("set grid xtics ytics back linetype 1 linecolor rgb \"#e3e6ea\"");
  for (const std::string& line : wrap(caption.title, kRoom / kTitleScale, kMostLines)) {
    command(fmt::format(R"(set label {} at {} font ",{:g}" textcolor rgb "{}")", lettering(line),
                        at(kEdge, cursor_ + kLineHeight / 2), kFontSize * kTitleScale, kInk));
    skip(kLineHeight * kTitleScale);
  }
  skip(2);
  paragraph(caption.note);
  paragraph(caption.warning, kAlert);
  skip(6);
}

void Canvas::paragraph(std::string_view words, Color color, Align align) {
  for (const std::string& line : wrap(words, kRoom, kMostLines)) {
    text(align == Align::kLeft ? kEdge : kChartWidth / 2.0, cursor_ + kLineHeight / 2, line, align, color);
    skip(kLineHeight);
  }
}

void Canvas::legend(const std::vector<Key>& keys) {
  constexpr double kSwatch = 16;
  double x = kEdge;
  double height = 0;
  for (const Key& key : keys) {
    const auto block = wrap(key.label, kRoom - kSwatch, kMostLines);
    const double width = std::min(kSwatch + text_width(key.label), kRoom);
    if (x + width > kEdge + kRoom) {
      skip(height);
      x = kEdge;
    }
    height = kLineHeight * std::max<double>(std::ssize(block), 1);
    text(x, cursor_ + kLineHeight / 2, "■", Align::kLeft, key.color);
    lines(x + kSwatch, cursor_ + height / 2, block, Align::kLeft);
    x += width + kSwatch;
  }
  if (!keys.empty()) skip(height + 6);
}

Frame Canvas::panel(const Axis& x, const Axis& y, double height) {
  const Scale vertical = vertical_scale(y, height);
  double left = 54;  // Enough for most ticks, so that stacked panels line up.
  for (const Tick& tick : vertical.ticks) left = std::max(left, kEdge + text_width(tick.text) + 6);
  const double right = kChartWidth - 2 * kEdge;
  return panel(horizontal_scale(x, right - left), vertical, left, right, height);
}

Frame Canvas::panel(const Scale& x, const Scale& y, double left, double right, double height) {
  if (!layers_.empty()) skip(8);
  close_panel();
  if (!y.label.empty()) {
    paragraph("↑ " + y.label, kInk);
    skip(10);
  }
  const Frame frame{left, right, cursor_, cursor_ + height};
  command(
      fmt::format("set lmargin at screen across({:.1f}); set rmargin at screen across({:.1f})", left, right));
  command(fmt::format("set tmargin at screen down({:.1f}); set bmargin at screen down({:.1f})", frame.top,
                      frame.bottom));
  command("set border 1 linecolor rgb \"#9aa3ad\"");
  set_axis('x', x);
  set_axis('y', y);
  for (const Tick& tick : y.ticks) {
    text(left - 6, frame.bottom - y.share(tick.value) * height, tick.text, Align::kRight, kFaintInk);
  }
  for (const Tick& tick : x.ticks) {
    const double half = text_width(tick.text) / 2;
    const double middle = std::min(left + x.share(tick.value) * (right - left), kChartWidth - 2 - half);
    text(std::max(middle, half + 2), frame.bottom + 13, tick.text, Align::kCenter, kFaintInk);
  }
  skip(height + (x.ticks.empty() ? 4 : kLineHeight + 8));
  x_label_ = x.label;
  layers_ = {"NaN"};  // A panel with no data still shows its axes.
  return frame;
}

void Canvas::x_label() { paragraph(x_label_, kInk, Align::kCenter); }

void Canvas::plot(Rows rows, std::string_view style) {
  std::erase_if(rows, [](const auto& row) { return !std::ranges::all_of(row, drawable); });
  if (rows.empty()) return;
  chart_.data.push_back(std::move(rows));
  layers_.push_back(fmt::format("$data{} {}", chart_.data.size(), style));
}

void Canvas::mark_x(double value) {
  if (!drawable(value)) return;
  command(fmt::format("set arrow from first {0:.10e}, graph 0 to first {0:.10e}, graph 1 front {1}", value,
                      kDashed));
}

void Canvas::mark_y(double value) {
  if (!drawable(value)) return;
  command(fmt::format("set arrow from graph 0, first {0:.10e} to graph 1, first {0:.10e} front {1}", value,
                      kDashed));
}

void Canvas::command(std::string_view line) { chart_.commands += fmt::format("  {}\n", line); }

void Canvas::text(double x, double y, std::string_view line, Align align, Color color) {
  const char* side = align == Align::kLeft ? "left" : align == Align::kCenter ? "center" : "right";
  command(fmt::format(R"(set label {} at {} {} front textcolor rgb "{}")", lettering(line), at(x, y), side,
                      color));
}

void Canvas::lines(double x, double y, const std::vector<std::string>& block, Align align, Color color) {
  y -= kLineHeight * (std::ssize(block) - 1) / 2;
  for (const std::string& line : block) {
    text(x, y, line, align, color);
    y += kLineHeight;
  }
}

Chart Canvas::finish(std::string_view content) {
  close_panel();
  if (!content.empty()) chart_.description += fmt::format(" {}.", content);
  chart_.height = static_cast<int>(cursor_ + kEdge);
  return std::move(chart_);
}

void Canvas::set_axis(char name, const Scale& scale) {
  std::vector<std::string> ticks;
  ticks.reserve(scale.ticks.size());
  for (const Tick& tick : scale.ticks) ticks.push_back(fmt::format("{:.10e}", tick.value));
  command(fmt::format("set {}range [{:.10e}:{:.10e}]", name, scale.start, scale.end));
  if (scale.logarithmic) command(fmt::format("set logscale {}", name));
  command(ticks.empty() ? fmt::format("unset {}tics", name)
                        : fmt::format("set {}tics scale 0 ({})", name, join(ticks, ", ")));
}

void Canvas::close_panel() {
  if (layers_.empty()) return;
  command("plot " + join(std::exchange(layers_, {}), ", \\\n    "));
  command("unset label; unset arrow; unset logscale");
}

}  // namespace croupier::plots
