// Lays a chart out from the top down. gnuplot only counts characters, so all text is placed here, in pixels.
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
constexpr std::string_view kDashed = R"(nohead dashtype 2 linewidth 1.2 linecolor rgb "#3d444d")";
constexpr double kEdge = 10;  // Kept clear on each side.

enum class Align { kLeft, kCenter, kRight };

struct Key {
  std::string label;
  Color color;
};

// The rectangle that a panel's data is drawn in.
struct Frame {
  double left = 0;
  double right = 0;
  double top = 0;
  double bottom = 0;
};

class Canvas {
 public:
  explicit Canvas(const Caption& caption);

  // Each of these goes below what came before.
  void paragraph(std::string_view words, Color color = kFaintInk, Align align = Align::kLeft);
  void legend(const std::vector<Key>& keys);
  void skip(double height) { cursor_ += height; }
  // A panel with its ticks and the label of `y`. Panels may share an x axis, so `x_label` writes that one.
  Frame panel(const Axis& x, const Axis& y, double height);
  Frame panel(const Scale& x, const Scale& y, double left, double right, double height);
  void x_label();

  // Each of these adds to the latest panel. `style` is what follows the data's name in gnuplot's `plot`.
  void plot(Rows rows, std::string_view style);
  void mark_x(double value);
  void mark_y(double value);
  void command(std::string_view line);

  // `y` is the middle of the line, or of the lines.
  void text(double x, double y, std::string_view line, Align align, Color color = kInk);
  void lines(double x, double y, const std::vector<std::string>& block, Align align, Color color = kInk);

  double cursor() const { return cursor_; }

  // `content` tells in words what the chart shows, beyond its caption.
  Chart finish(std::string_view content = {});

 private:
  void set_axis(char name, const Scale& scale);
  void close_panel();

  Chart chart_;
  double cursor_ = kEdge;
  std::string x_label_;
  std::vector<std::string> layers_;  // Of the open panel. It is plotted last, for `plot` draws the text too.
};

}  // namespace croupier::plots
