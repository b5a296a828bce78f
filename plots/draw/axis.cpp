#include "croupier/plots/draw/axis.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"

namespace croupier::plots {
namespace {

constexpr double kSlack = 1e-6;  // Of a step: rounding must not lose the tick at either end.

double round_step(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double multiple : {1, 2, 5}) {
    if (multiple * decade >= least * (1 - kSlack)) return multiple * decade;
  }
  return 10 * decade;
}

std::string tick_text(double value, double step, Style style) {
  const double factor = style == Style::kPlain ? 1 : 100;
  const char* suffix = style == Style::kPercent ? "%" : "";
  value *= factor;
  step *= factor;
  if (step < 1 - kSlack) {
    return fmt::format("{:.{}f}{}", value, static_cast<int>(std::ceil(-std::log10(step) - kSlack)), suffix);
  }
  if (std::abs(value) >= 1e12) return fmt::format("{:.10g}{}", value, suffix);
  if (value != 0 && step >= 1e6) return show_count(std::llround(value / 1e6)) + "M" + suffix;
  if (value != 0 && step >= 1e4) return show_count(std::llround(value / 1e3)) + "k" + suffix;
  return show_count(std::llround(value)) + suffix;
}

// With a little room at each end, except at 0 and at 100%, which nothing passes.
Range padded(const Axis& axis) {
  if (axis.fixed) return *axis.fixed;
  const auto [low, high] = axis.range.empty() ? Range{0, 1} : axis.range;
  const double size = std::max(std::abs(low), std::abs(high));
  const bool point = high - low <= std::max(size * 1e-7, 1e-12);
  const double room = !point        ? (high - low) * 0.04
                      : size < 1e-9 ? 1
                                    : std::max(size / 10, axis.whole ? 1. : 0.);
  const bool share = axis.style == Style::kPercent && high <= 1;
  return {low >= 0 ? std::max(low - room, 0.0) : low - room,
          share ? std::min(high + room, 1.0) : high + room};
}

Scale linear_scale(const Axis& axis, int most_steps) {
  const auto [low, high] = padded(axis);
  const double step = std::max(round_step((high - low) / most_steps), axis.whole ? 1.0 : 0.0);
  Scale scale{axis.label, low, high};
  for (auto i = std::llround(std::ceil(low / step - kSlack)); i * step <= high + step * kSlack; ++i) {
    scale.ticks.push_back({i * step, {tick_text(i * step, step, axis.style)}});
  }
  return scale;
}

Scale logarithmic_scale(const Axis& axis, int most_steps) {
  Scale scale{axis.label + ", on a log scale", axis.range.low / 1.15, axis.range.high * 1.15, {}, true};
  const int first = static_cast<int>(std::floor(std::log10(scale.start)));
  const int decades = static_cast<int>(std::log10(scale.end / scale.start)) + 1;
  for (int i = 0; i <= decades; i += 1 + decades / (most_steps + 1)) {
    for (const double multiple : {1, 3}) {
      const double decade = std::pow(10, first + i);
      const double value = multiple * decade;
      if (value < scale.start || value > scale.end || (multiple > 1 && 2 * decades > most_steps)) continue;
      scale.ticks.push_back({value, {tick_text(value, decade, axis.style)}});
    }
  }
  return scale;
}

Scale scale_of(const Axis& axis, int most_steps) {
  // Within one decade a log scale would have too few ticks, and little to offer.
  const bool spread = axis.range.low > 1e-12 && axis.range.high >= 10 * axis.range.low;
  return axis.logarithmic && spread && !axis.range.empty() ? logarithmic_scale(axis, most_steps)
                                                           : linear_scale(axis, most_steps);
}

bool crowded(const Scale& scale, int columns) {
  const auto touch = [&](const Tick& a, const Tick& b) {
    const double gap = (scale.share(b.value) - scale.share(a.value)) * columns;
    return gap < scale.widest_tick() + 2;
  };
  return std::ranges::adjacent_find(scale.ticks, touch) != scale.ticks.end();
}

}  // namespace

void Range::include(double number) {
  if (!drawable(number)) return;
  low = std::min(low, number);
  high = std::max(high, number);
}

void Range::include(const Estimate& estimate) {
  for (const double number : {estimate.mean, estimate.low, estimate.high}) include(number);
}

int Scale::widest_tick() const {
  int widest = 0;
  for (const Tick& tick : ticks) {
    for (const std::string& line : tick.text) widest = std::max(widest, display_width(line));
  }
  return widest;
}

int Scale::tallest_tick() const {
  std::size_t tallest = 0;
  for (const Tick& tick : ticks) tallest = std::max(tallest, tick.text.size());
  return static_cast<int>(tallest);
}

double Scale::share(double value) const {
  return logarithmic ? std::log(value / start) / std::log(end / start) : (value - start) / (end - start);
}

Scale horizontal_scale(const Axis& axis, int columns) {
  int steps = 8;
  while (steps > 2 && crowded(scale_of(axis, steps), columns)) --steps;
  return scale_of(axis, steps);
}

Scale vertical_scale(const Axis& axis, double lines) {
  // Five steps leave at least two ticks, whatever the range.
  return scale_of(axis, lines < 9 ? 5 : 7);
}

}  // namespace croupier::plots
