// A grid of values as colors, with the numbers written in where they fit.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/canvas.h"

namespace croupier::plots {

struct Cell {
  std::size_t row = 0;  // From the top.
  std::size_t column = 0;
  double value = kUnknown;
  std::string text;
};

struct Levels {
  std::string label;
  std::vector<std::string> names;  // At least one.
};

struct HeatMap {
  Caption caption;
  Levels rows;
  Levels columns;
  Axis colors;             // Its range is widened to fit.
  bool diverging = false;  // Two hues that meet at zero.
  std::vector<Cell> cells;
};

Chart lay_out(HeatMap map);

}  // namespace croupier::plots
