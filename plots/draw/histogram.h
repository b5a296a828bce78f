// How a metric's values are spread, in one panel or in several on the same axis.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/canvas.h"

namespace croupier::plots {

struct HistogramPanel {
  std::string label;  // Of the y axis, which shows each bin's share of the values, or else for the legend.
  const MetricSummary* metric = nullptr;
  Color color = kNeutral;
};

struct Histogram {
  Caption caption;
  Axis x;                              // Its range is widened to fit.
  std::vector<HistogramPanel> panels;  // There is at least one.
  // If this is set, they are drawn as outlines in one panel, with this label on its y axis.
  std::optional<std::string> overlaid_label{};
  std::string counted = "values";  // What the bins count, for the warning about those outside a fixed range.
};

// All panels get the same bins, unless their values come in steps that no common width fits. A dashed line
// marks the mean, and a curve what a model expects, if the bins say.
Chart lay_out(Histogram chart);

}  // namespace croupier::plots
