// The shape of a sweep: which paths go on a chart's axes, and which variants go on each chart.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/axis.h"

namespace croupier::plots {

struct Dimension {
  std::string path;
  std::vector<std::string> levels;  // Its values as written, in the order of the sweep.
  std::vector<double> positions;  // Of the levels on `axis`. Empty unless all are numbers, or all are times.
  Axis axis;
  std::string usual = "default";  // The value in a variant that does not set the path.

  std::size_t level_of(const VariantResult& variant) const;
};

// The variants that differ only along the axes.
struct Slice {
  std::string label;  // What they share. Empty if there is only one slice.
  std::vector<const VariantResult*> variants;
};

struct Sweep {
  std::vector<Dimension> axes;  // The last two paths that vary, or fewer.
  std::vector<Slice> slices;
};

// The values that a path takes, whether it is swept or set by named variants.
Dimension dimension_of(const Results& results, const std::string& path);

Sweep sweep_of(const Results& results);

}  // namespace croupier::plots
