// Named estimates, one below the other, each with its interval.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/canvas.h"

namespace croupier::plots {

// Past this many rows, a chart of the report shows them side by side, by number. A user's own chart keeps the
// names while they fit.
constexpr std::size_t kMostNamedRows = 24;

struct Interval {
  Estimate estimate;
  Color color = kNeutral;
};

struct IntervalRow {
  std::string label;
  std::vector<Interval> intervals;
};

struct IntervalChart {
  Caption caption;
  Axis axis;                    // Its range is widened to fit.
  bool bars = true;             // From zero. Otherwise dots, on an axis that closes in on them.
  double reference = kUnknown;  // Marked by a dashed line.
  std::string order = "Rank";   // What a row's number means.
  std::vector<IntervalRow> rows;
  std::vector<Key> legend;
  // If this is set, it labels the names, and the rows stand side by side unless their names are too long.
  std::optional<std::string> names_label{};
  std::size_t most_named = kMostNamedRows;
};

Chart lay_out(const IntervalChart& chart);

}  // namespace croupier::plots
