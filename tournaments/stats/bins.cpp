#include <algorithm>
#include <cstdlib>

#include "croupier/tournaments/stats/metric_summary.h"

namespace croupier {
namespace {

constexpr std::int64_t kMostBins = 80;

std::int64_t floor_divide(std::int64_t a, std::int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }

// How far a value of the tally may lie from the samples that it stands for.
std::int64_t rounding_error(std::int64_t value, const Rounding& rounding) {
  const bool rounded = rounding(value - 1) == value || rounding(value + 1) == value;
  return rounded ? std::abs(value) / 2000 : 0;
}

// Evenly spaced points. The default has every value among them.
struct Grid {
  std::int64_t origin = 0;
  std::int64_t step = 1;

  std::int64_t nearest(std::int64_t value) const {
    return origin + floor_divide(value - origin + step / 2, step) * step;
  }
};

// Whether the values lie on the grid, as far as their rounding shows, and hardly by chance.
bool lie_on(const Grid& grid, const std::vector<Histogram::Entry>& entries, const Rounding& rounding) {
  constexpr double kMostChance = 1e-4;
  double chance = 1;
  // A grid is made to fit the first value and the last, so those prove nothing.
  for (std::size_t i = 1; i + 1 < entries.size(); ++i) {
    const std::int64_t value = entries[i].value;
    const std::int64_t error = rounding_error(value, rounding);
    if (std::abs(grid.nearest(value) - value) > error) return false;
    chance *= std::min(1.0, static_cast<double>(2 * error + 1) / static_cast<double>(grid.step));
  }
  return chance < kMostChance;
}

// The coarsest grid that holds the values. Their greatest common divisor would not do, since the tally rounds
// them. It keeps the least and the most exactly, though, and the step divides the distance between those.
Grid grid_of(const MetricTally& tally, const std::vector<Histogram::Entry>& entries,
             const Rounding& rounding) {
  constexpr std::int64_t kMostSteps = 50 * kMostBins;  // With finer steps, one more in a bin does not show.
  // In a damaged checkpoint, the least and the most may be far from the counted values.
  const auto near = [&](std::int64_t exact, std::int64_t value) {
    return std::clamp(exact, value - rounding_error(value, rounding),
                      value + rounding_error(value, rounding));
  };
  const std::int64_t least = near(tally.min.value, entries.front().value);
  const std::int64_t span = near(tally.max.value, entries.back().value) - least;
  for (std::int64_t steps = 2; steps <= std::min(span / 2, kMostSteps); ++steps) {
    const Grid grid{least, span / steps};
    if (span % steps == 0 && lie_on(grid, entries, rounding)) return grid;
  }
  return {};
}

// The least of 1, 2 or 5 times a power of ten times `unit` that gives few enough bins.
std::int64_t round_width(std::int64_t span, std::int64_t unit) {
  for (std::int64_t width = unit;; width *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (span / (width * factor) < kMostBins) return width * factor;
    }
  }
}

}  // namespace

std::vector<Bin> make_bins(const Metric& metric, const MetricTally& tally, bool whole) {
  std::vector<Histogram::Entry> entries = tally.histogram.entries();
  const Grid grid = grid_of(tally, entries, Rounding(metric.steps_per_unit));
  // Rounding may have moved a value from the start of its bin into the bin before.
  for (Histogram::Entry& entry : entries) entry.value = grid.nearest(entry.value);
  const std::int64_t span = entries.back().value - entries.front().value;
  std::int64_t width = round_width(span, whole ? metric.steps_per_unit : 1);
  if (width % grid.step != 0) width = round_width(span, grid.step);

  const auto in_units = [&](std::int64_t value) {
    return static_cast<double>(value) / static_cast<double>(metric.steps_per_unit);
  };
  const std::int64_t first = floor_divide(entries.front().value, width);
  std::vector<Bin> bins;
  for (std::int64_t i = first; i <= floor_divide(entries.back().value, width); ++i)
    bins.push_back({in_units(i * width), in_units((i + 1) * width)});
  for (const auto& [value, count] : entries) bins[floor_divide(value, width) - first].count += count;
  return bins;
}

}  // namespace croupier
