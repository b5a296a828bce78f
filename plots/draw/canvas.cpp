#include "croupier/plots/draw/canvas.h"

#include <utility>

#include <fmt/format.h>

#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

constexpr std::string_view kDashed = R"(nohead dashtype 2 linewidth 1.2 linecolor rgb "#3d444d")";
constexpr double kTitleScale = 1.15;
constexpr int kMostPanelNameLines = 4;
constexpr int kSwatchColumns = 4;

// The lines of text that gnuplot needs above a panel, for its ticks below it, and for a label.
constexpr double kLinesAbove = 0.7;
constexpr double kLinesOfTicks = 1.6;
constexpr double kLinesOfLabel = 1.2;

constexpr double kLeastDataLines = 4;
constexpr int kLeastDataColumns = 16;

}  // namespace

Canvas::Canvas(const Caption& caption, const std::vector<Key>& legend)
    : chart_{caption.name, fmt::format("{}. {} {}", caption.title, caption.note, caption.warning),
             caption.format},
      legend_(legend) {
  const std::vector<Lines> labels = wrap_apart(labels_of(legend), format().columns() - kSwatchColumns, 1);
  for (std::size_t i = 0; i < labels.size(); ++i) legend_[i].label = join(labels[i], "");
  // The heading is never cut. Its font shrinks where it would take more than a third of the room.
  const double wanted = std::max(room(kLeastDataLines) * 2 / 3, kLeastDataLines);
  for (int percent = 100; percent >= kSmallestFont * 100; percent -= 5) {
    set_heading(caption, percent / 100.0);
    if (room(wanted) >= wanted) break;
  }
  chart_.commands += fmt::format(R"(  unset key; unset colorbox; set border 1 linecolor rgb "#9aa3ad"
  set tics scale 0 nomirror textcolor rgb "{}"
)",
                                 kFaintInk);
}

void Canvas::set_heading(const Caption& caption, double scale) {
  chart_.commands.clear();
  heading_lines_ = 0.4;
  add_heading(caption.title, kTitleScale * scale, kInk);
  add_heading(caption.note, scale, kFaintInk);
  add_heading(caption.warning, scale, kAlert);
}

void Canvas::add_heading(const std::string& text, double scale, Color color) {
  for (const std::string& line : wrap(text, static_cast<int>(format().columns() / scale))) {
    chart_.commands += fmt::format(
        "  set label {} at screen 0, 1 - {:.2f} * line offset 1, 0 font sprintf(\",%f\", {} * points) "
        "textcolor rgb "
        "\"{}\"\n",
        lettering({line}), heading_lines_ + scale / 2, scale, color);
    heading_lines_ += scale;
  }
}

int Canvas::key_columns() const {
  int widest = 0;
  for (const Key& key : legend_) widest = std::max(widest, display_width(key.label));
  return widest + kSwatchColumns;
}

// The script works this out again, so that the legend follows a change of its size.
int Canvas::legend_rows() const {
  const int columns = std::max(1, format().columns() / key_columns());
  return (static_cast<int>(legend_.size()) + columns - 1) / columns;
}

double Canvas::room(double wanted) const {
  if (!format().height) return wanted;
  return *format().height / format().line_height() - heading_lines_ - kLinesAbove - kLinesOfTicks -
         kLinesOfLabel - legend_rows();
}

int Canvas::columns_beside(const Scale& y) const { return format().columns() - y.widest_tick() - 8; }

bool Canvas::has_room(const std::string& label) const {
  constexpr double kUsualLines = 11;
  const auto lines_below = std::ssize(wrap(label, format().columns() - 8));
  return room(kUsualLines) - kLinesOfLabel * std::max(lines_below - 2.0, 0.0) >= kLeastDataLines &&
         columns_beside({}) >= kLeastDataColumns;
}

void Canvas::panel(const Axis& x, const Axis& y, double lines) {
  const Scale vertical = vertical_scale(y, room(lines));
  panel(horizontal_scale(x, columns_beside(vertical)), vertical, lines);
}

void Canvas::panel(const Scale& x, const Scale& y, double lines) {
  panel_lines_ = room(lines);
  panels_.push_back({x, y, "", {"NaN notitle"}});  // A panel with no data still shows its axes.
  set_axis('x', x);
  set_axis('y', y);
  command(fmt::format(R"(set grid {}xtics {}ytics back linetype 1 linecolor rgb "#e3e6ea")",
                      x.named ? "no" : "", y.named ? "no" : ""));
  // gnuplot takes the height of the ticks from their format.
  command("set format x " + lettering(Lines(std::max(x.tallest_tick(), 1), " ")));
}

void Canvas::set_axis(char name, const Scale& scale) {
  command(fmt::format("set {}range [{:.10e}:{:.10e}]", name, scale.start, scale.end));
  if (scale.logarithmic) command(fmt::format("set logscale {}", name));
  std::vector<Tick> ticks = scale.ticks;
  // gnuplot counts a % sign as no wider than a digit, so a space keeps the y label clear of it.
  for (Tick& tick : ticks) {
    if (name == 'y' && !scale.named) tick.text.front().insert(0, " ");
  }
  add_ticks({name}, ticks, scale.named ? kInk : kFaintInk);
  if (scale.font_scale < 1)
    command(fmt::format(R"(small = sprintf(",%f", {:.2f} * points); set {}tics font small)", scale.font_scale,
                        name));
}

// The texts of ticks come with a layer of points that lie outside the panel. In `set xtics`, gnuplot would
// read them as formats.
void Canvas::add_ticks(const std::string& axis, const std::vector<Tick>& ticks, Color color) {
  command(fmt::format(R"(set {}tics scale 0 nomirror textcolor rgb "{}" ())", axis, color));
  if (ticks.empty()) return;
  Rows positions;
  std::vector<std::string> texts;
  for (const Tick& tick : ticks) {
    positions.push_back({tick.value});
    texts.push_back(lettering(tick.text));
  }
  command(fmt::format("array {}texts[{}] = [{}]", axis, texts.size(), join(texts, ", ")));
  plot(std::move(positions),
       fmt::format("using {}:{}tic({}texts[int($0) + 1]) axes x1{} with dots",
                   axis == "x" ? "1:(1e30)" : "(1e30):1", axis, axis, axis == "y2" ? axis : "y1"));
}

void Canvas::plot(Rows rows, std::string_view style) {
  std::erase_if(rows, [](const auto& row) { return !std::ranges::all_of(row, drawable); });
  if (rows.empty()) return;
  chart_.data.push_back(std::move(rows));
  panels_.back().layers.push_back(fmt::format("$data{} {} notitle", chart_.data.size(), style));
}

void Canvas::mark_x(double value) {
  if (const double share = panels_.back().x.share(value); share >= 0 && share <= 1)
    command(fmt::format("set arrow from first {0:.10e}, graph 0 to first {0:.10e}, graph 1 front {1}", value,
                        kDashed));
}

void Canvas::mark_y(double value) {
  if (const double share = panels_.back().y.share(value); share >= 0 && share <= 1)
    command(fmt::format("set arrow from graph 0, first {0:.10e} to graph 1, first {0:.10e} front {1}", value,
                        kDashed));
}

void Canvas::write_at(double x, double y, const std::string& text, Color color) {
  command(fmt::format(R"(set label {} at {:g}, {:g} center front textcolor rgb "{}")", lettering({text}), x,
                      y, color));
}

void Canvas::write_beside(const std::vector<Tick>& ticks) {
  command(fmt::format("set y2range [{:.10e}:{:.10e}]", panels_.back().y.start, panels_.back().y.end));
  add_ticks("y2", ticks, kInk);
}

void Canvas::command(std::string_view line) { panels_.back().commands += fmt::format("  {}\n", line); }

// It stands in equal columns at the foot of the chart. gnuplot's own key would run into the x label.
void Canvas::add_legend() {
  chart_.commands += fmt::format(
      "  columns = int((width / ({} * font_size) - 2) / {}); columns = columns < 1 ? 1 : columns\n"
      "  rows = ({} + columns - 1) / columns; legend = rows > 0 ? (rows + 0.3) * line : 0\n",
      kLetterWidth, key_columns(), legend_.size());
  for (std::size_t i = 0; i < legend_.size(); ++i) {
    const std::string place =
        fmt::format("screen 1.0 * ({0} % columns) / columns, (rows - {0} / columns - 0.2) * line", i);
    command(fmt::format(R"(set label "■" at {} offset 1, 0 textcolor rgb "{}")", place, legend_[i].color));
    command(fmt::format(R"(set label {} at {} offset 3, 0 textcolor rgb "{}")", lettering({legend_[i].label}),
                        place, kInk));
  }
}

// A lone panel has its y label at its side, if two lines can hold it there. Any other has it above.
std::string Canvas::label_commands(const Lines& label, double lines_above) const {
  if (lines_above == 0) {
    // gnuplot leaves room for every line, but draws the later ones too far to the right.
    return fmt::format("  set tmargin {}; set ylabel {} offset {}, 0 textcolor rgb \"{}\"\n", kLinesAbove,
                       lettering(label), std::min<std::ptrdiff_t>(1 - std::ssize(label), 0), kInk);
  }
  int widest = 0;
  for (const Panel& other : panels_) widest = std::max(widest, other.y.widest_tick());
  return fmt::format(
      "  set tmargin {:g}; set lmargin {}; set label {} at screen 0, graph 1 offset 1, {} textcolor rgb "
      "\"{}\"\n",
      kLinesAbove + lines_above, widest + 3, lettering(label), label.size(), kInk);
}

Chart Canvas::finish(std::string_view content) {
  std::vector<std::string> names(panels_.size());
  std::ranges::transform(panels_, names.begin(), [](const Panel& panel) { return panel.y.label; });
  const Scale& x = panels_.back().x;
  const Lines narrow = wrap(x.label, std::max(columns_beside(panels_.back().y), kLeastDataColumns));
  const Lines x_label = narrow.size() <= 2 ? narrow : wrap(x.label, format().columns());
  const double height = panel_lines_ + (format().height ? 2.0 - std::ssize(x_label) : 1);
  const Lines side = wrap(names.front(), format().letters_in(std::max(height, 1.0) * format().line_height()));
  const bool at_side = panels_.size() == 1 && side.size() <= 2;
  const std::vector<Lines> y_labels =
      at_side ? std::vector<Lines>{side} : wrap_apart(names, format().columns(), kMostPanelNameLines);
  const double above =
      at_side ? 0 : kLinesOfLabel * std::ssize(std::ranges::max(y_labels, {}, std::ranges::size));
  // A label that is too wide for the data moves from below their middle to that of the picture.
  const int shift = narrow.size() <= 2 ? 0 : panels_.back().y.widest_tick() / 2 + (at_side ? 3 : 0);
  command(fmt::format(R"(set xlabel {} offset {}, 0 textcolor rgb "{}")", lettering(x_label), -shift, kInk));
  add_legend();
  const auto count = static_cast<double>(panels_.size());
  const double foot = kLinesOfLabel * std::ssize(x_label) + std::max(x.tallest_tick() - 1, 0);
  const double legend = legend_.empty() ? 0 : legend_rows() + 0.3;
  chart_.commands +=
      fmt::format("  foot = {:.2f} * line\n  share = (1 - {:.2f} * line - foot - legend) / {}\n", foot,
                  heading_lines_, count);
  for (std::size_t i = 0; i < panels_.size(); ++i) {
    const std::size_t below = panels_.size() - 1 - i;
    chart_.commands +=
        below == 0 ? "  set origin 0, legend; set size 1, share + foot\n"
                   : fmt::format("  set origin 0, legend + foot + {} * share; set size 1, share\n", below);
    chart_.commands += fmt::format("{}{}  plot {}\n  unset label; unset arrow; unset logscale\n",
                                   label_commands(y_labels[i], above), panels_[i].commands,
                                   join(panels_[i].layers, ", \\\n    "));
  }
  const double each = panel_lines_ + kLinesAbove + kLinesOfTicks + above;
  if (!format().height)
    chart_.format.height =
        std::ceil((heading_lines_ + count * each + foot + legend) * format().line_height());
  if (!content.empty()) chart_.description += fmt::format(" {}.", content);
  return std::move(chart_);
}

}  // namespace croupier::plots
