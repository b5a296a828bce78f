// Turns a caption and one or more panels into gnuplot's commands. gnuplot makes the room for the axes and
// their labels, and all else is placed in lines of text, so a chart survives a change of its size or its
// font.
#pragma once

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

struct Key {
  std::string label;
  Color color;
};

class Canvas {
 public:
  explicit Canvas(const Caption& caption, const std::vector<Key>& legend = {});

  const Format& format() const { return chart_.format; }

  // The lines of text that a panel has for its data. That is `wanted`, unless the chart's height is set.
  double room(double wanted) const;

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

  void add_heading(const std::string& text, double scale, Color color, int most_lines);
  void set_axis(char name, const Scale& scale);
  void add_ticks(const std::string& axis, const std::vector<Tick>& ticks, Color color);
  void add_legend();
  int key_columns() const;  // What one entry of the legend needs.
  int legend_rows() const;
  std::string label_commands(const Panel& panel) const;

  Chart chart_;
  std::vector<Key> legend_;
  double heading_lines_ = 0.4;
  double panel_lines_ = 0;
  std::vector<Panel> panels_;
};

}  // namespace croupier::plots
