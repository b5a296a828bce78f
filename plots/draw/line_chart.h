// Estimates along an axis, as lines with interval bands, in one panel or several.
#pragma once

#include <vector>

#include "croupier/plots/draw/canvas.h"

namespace croupier::plots {

struct Point {
  double x = 0;
  Estimate y;  // Without an interval it gets no band.
};

struct Line {
  Color color = kNeutral;
  std::vector<Point> points;  // From left to right.
};

struct LinePanel {
  Axis y;  // Its range is widened to fit.
  std::vector<Line> lines;
};

struct LineChart {
  Caption caption;
  Axis x;                // Its range is widened to fit.
  bool steps = false;    // A value stays until the next point.
  bool shared_y = true;  // All panels have one range.
  std::vector<LinePanel> panels;
  std::vector<Key> legend;
};

Chart lay_out(LineChart chart);

}  // namespace croupier::plots
