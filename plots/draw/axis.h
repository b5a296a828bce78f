// What an axis must show, and the round ticks that show it in the room available.
#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "croupier/plots/draw/lettering.h"
#include "croupier/tournaments/results/figures.h"

namespace croupier::plots {

// False for an unknown figure, and for one so large that only a damaged file could hold it.
inline bool drawable(double number) { return std::abs(number) < 1e18; }

struct Range {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();

  bool empty() const { return low > high; }
  void include(double number);  // If it is drawable.
  void include(const Estimate& estimate);
};

struct Axis {
  std::string label;  // With its unit.
  Style style = Style::kPlain;
  Range range;
  bool whole = false;  // No ticks between whole numbers.
  bool logarithmic = false;
  std::optional<Range> fixed{};  // The user's own range, which takes the place of `range`.
};

struct Tick {
  double value = 0;
  Lines text;
};

// An axis laid out. `start` is at the left or the bottom, and may be the greater end.
struct Scale {
  std::string label;
  double start = 0;
  double end = 1;
  std::vector<Tick> ticks;
  bool logarithmic = false;
  bool named = false;  // Whether its ticks are names, which get no grid lines.
  double font_scale = 1;

  int widest_tick() const;
  int tallest_tick() const;
  double share(double value) const;  // 0 at the start, 1 at the end.
};

// The room is in columns and in lines of text.
Scale horizontal_scale(const Axis& axis, int columns);
Scale vertical_scale(const Axis& axis, double lines);

}  // namespace croupier::plots
