// Turns a caption and one or more panels into gnuplot's commands. gnuplot makes the room for the axes and
// their labels, and all else is placed in lines of text, so a chart survives a change of its size or its
// font.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/plots/draw/axis.h"
#include "croupier/plots/draw/chart.h"

namespace croupier::plots {

using Color = std::string_view;  // "#rrggbb", in static storage.

constexpr Color kInk = "#1f2328";
constexpr Color kFaintInk = "#59636e";
constexpr Color kAlert = "#a33d00";
constexpr Color kNeutral = "#8494a7";  // For what belongs to no agent.

constexpr double kSmallestFont = 0.6;  // Text that lacks room shrinks to this share of the chart's font size.

struct Key {
  std::string label;
  Color color;
};

// The `label` of each of these.
template <typename Labeled>
std::vector<std::string> labels_of(const std::vector<Labeled>& things) {
  std::vector<std::string> labels(things.size());
  std::ranges::transform(things, labels.begin(), &Labeled::label);
  return labels;
}

class Canvas {
 public:
  explicit Canvas(const Caption& caption, const std::vector<Key>& legend = {});

  const Format& format() const { return chart_.format; }

  // The lines of text that a panel has for its data. That is `wanted`, unless the chart's height is set.
  double room(double wanted) const;

  // The columns that a panel has for its data, beside the ticks and the label of `y`.
  int columns_beside(const Scale& y) const;

  // Whether the text leaves room for the data, with `label` on either axis.
  bool has_room(const std::string& label) const;

  // Adds a panel below the others. All have the same `lines`, and share the last one's x label.
  void panel(const Axis& x, const Axis& y, double lines);
  void panel(const Scale& x, const Scale& y, double lines);

  // Each of these adds to the latest panel. `style` is what follows the data's name in gnuplot's `plot`.
  void plot(Rows rows, std::string_view style);
  void mark_x(double value);
  void mark_y(double value);
  void write_at(double x, double y, const std::string& text, Color color);
  void write_beside(const std::vector<Tick>& ticks);  // To the right of the panel.
  void command(std::string_view line);

  // `content` tells in words what the chart shows, beyond its caption.
  Chart finish(std::string_view content = {});

 private:
  struct Panel {
    Scale x;
    Scale y;
    std::string commands{};
    std::vector<std::string> layers{};
  };

  void set_heading(const Caption& caption, double scale);
  void add_heading(const std::string& text, double scale, Color color);
  void set_axis(char name, const Scale& scale);
  void add_ticks(const std::string& axis, const std::vector<Tick>& ticks, Color color);
  void add_legend();
  int key_columns() const;  // What one entry of the legend needs.
  int legend_rows() const;
  std::string label_commands(const Lines& label, double lines_above) const;

  Chart chart_;
  std::vector<Key> legend_;
  double heading_lines_ = 0;
  double panel_lines_ = 0;
  std::vector<Panel> panels_;
};

}  // namespace croupier::plots
