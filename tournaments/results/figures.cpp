#include "croupier/tournaments/results/figures.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/measure.h"

namespace croupier {
namespace {

constexpr const char* kNotKnown = "n/a";
constexpr int kMostDecimals = 10;

double scale(Style style) { return style == Style::kPlain ? 1 : 100; }
const char* suffix(Style style) { return style == Style::kPercent ? "%" : ""; }

int decimals_for(double size, int digits) {
  return static_cast<int>(std::clamp<double>(digits - 1 - std::floor(std::log10(size)), 0, kMostDecimals));
}

// The margin keeps one significant digit, or two if it starts with 1 or 2.
int supported_decimals(double margin) { return decimals_for(margin / 3, 1); }

double margin(const Estimate& estimate, Style style) {
  return (estimate.high - estimate.low) / 2 * scale(style);
}

// How far the interval stays from 0. It is not above 0 if the interval includes 0.
double clearance(const Estimate& estimate, Style style) {
  return std::max(estimate.low, -estimate.high) * scale(style);
}

// An interval that leaves out 0 gets the digits that it takes to see that.
int interval_decimals(const Estimate& estimate, Style style) {
  const double clear = clearance(estimate, style);
  return std::max(supported_decimals(margin(estimate, style)), clear > 0 ? decimals_for(clear, 1) : 0);
}

std::string show_within(double number, const Estimate& estimate, Style style) {
  if (!(margin(estimate, style) > 0)) return show_number(number, style);
  return show_fixed(number * scale(style), interval_decimals(estimate, style)) + suffix(style);
}

}  // namespace

Style style_of(Measure measure) { return info_of(measure).is_rate ? Style::kPercent : Style::kPlain; }
Style style_of(const MetricSummary& metric) { return metric.rate ? Style::kPercent : Style::kPlain; }
Style difference_style(Style style) { return style == Style::kPercent ? Style::kPoints : style; }

std::string show_number(double number, Style style) {
  if (!std::isfinite(number)) return kNotKnown;
  number *= scale(style);
  std::string text = show_fixed(number, number == 0 ? 0 : decimals_for(std::abs(number), 4));
  if (text.find('.') != std::string::npos) {
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
  }
  return text + suffix(style);
}

std::string show_mean(const Estimate& estimate, Style style) {
  return std::isfinite(estimate.mean) ? show_within(estimate.mean, estimate, style) : kNotKnown;
}

std::string show_interval(const Estimate& estimate, Style style) {
  if (!std::isfinite(margin(estimate, style))) return kNotKnown;
  return show_within(estimate.low, estimate, style) + " to " + show_within(estimate.high, estimate, style);
}

std::string show_estimate(const Estimate& estimate, Style style) {
  const double half = margin(estimate, style);
  std::string mean = show_mean(estimate, style);
  if (!std::isfinite(estimate.mean) || !(half > 0)) return mean;
  const double off_center = std::abs((estimate.low + estimate.high) / 2 - estimate.mean) * scale(style);
  const bool overshoots = (style == Style::kPercent && std::abs(estimate.mean * 100 - 50) + half > 50) ||
                          (style == Style::kPoints && std::abs(estimate.mean * 100) + half > 100);
  const int decimals = interval_decimals(estimate, style);
  const bool looks_clear = std::abs(estimate.mean) * scale(style) - half >= std::pow(10, -decimals);
  if (off_center > half / 5 || overshoots || looks_clear != (clearance(estimate, style) > 0))
    return fmt::format("{} ({})", mean, show_interval(estimate, style));
  return fmt::format("{} ± {}", mean, show_fixed(half, decimals));
}

std::string show_change(const Estimate& estimate, Style style) {
  const std::string text = show_estimate(estimate, style);
  return estimate.mean > 0 ? "+" + text : text;
}

std::string name_with_unit(const MetricSummary& metric) {
  const bool needs_unit = !metric.unit.empty() && metric.name.find(metric.unit) == std::string::npos;
  return needs_unit ? fmt::format("{} ({})", metric.name, metric.unit) : metric.name;
}

std::string show_metric_mean(const MetricSummary& metric) {
  return is_constant(metric) ? show_number(metric.mean.mean, Style::kPlain)
                             : show_estimate(metric.mean, style_of(metric));
}

std::string show_confidence(double confidence) { return fmt::format("{:.10g}%", 100 * confidence); }

double rounded_for_storage(double figure) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), figure, std::chars_format::scientific, 9).ptr;
  std::from_chars(digits.data(), end, figure);
  return figure + 0.0;  // No negative zero.
}

Value estimate_fields(const Estimate& estimate) {
  const auto known = [](double figure) {
    return std::isfinite(figure) ? Value(rounded_for_storage(figure)) : Value();
  };
  return Value::Map{
      {"mean", known(estimate.mean)}, {"low", known(estimate.low)}, {"high", known(estimate.high)}};
}

std::string show_rank(const Standing& standing) {
  return standing.rank > 0 ? std::to_string(standing.rank) : "–";
}

std::string words_for(Measure measure) { return info_of(measure).words; }

std::string unit_of_gap(Measure measure, const std::string& score_unit) {
  return fmt::format(fmt::runtime(info_of(measure).gap), score_unit);
}

}  // namespace croupier
