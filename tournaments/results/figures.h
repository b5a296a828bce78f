// Figures as people read them, with no more digits than their intervals support.
#pragma once

#include <cstdint>
#include <string>

#include "croupier/tournaments/results/results.h"

namespace croupier {

enum class Style : std::uint8_t {
  kPlain,    // 38.7
  kPercent,  // A rate: 62.6%
  kPoints,   // A difference of rates, times 100: 25.1
};

Style style_of(Measure measure);
Style style_of(const MetricSummary& metric);
Style difference_style(Style style);

// An unknown figure reads "n/a" in each of these.
std::string show_number(double number, Style style);               // To four significant digits, or whole.
std::string show_mean(const Estimate& estimate, Style style);      // 62.6%
std::string show_interval(const Estimate& estimate, Style style);  // 61.7% to 63.5%
std::string show_estimate(const Estimate& estimate, Style style);  // 62.6% ± 0.9, or its ends if lopsided.
std::string show_change(const Estimate& estimate, Style style);    // The same, with a sign.

// An amount that was the same in every game is shown without an interval, unless it was 0. That is what the
// count of a rare event looks like.
inline bool is_constant(const MetricSummary& metric) {
  return !metric.rate && metric.min == metric.max && metric.max != 0;
}

std::string name_with_unit(const MetricSummary& metric);  // duration (s)
std::string show_metric_mean(const MetricSummary& metric);
std::string show_confidence(double confidence);  // 99.999%
std::string show_rank(const Standing& standing);

// Figures are stored to 10 significant digits, which hides the last bits in which math libraries differ.
double rounded_for_storage(double figure);
Value estimate_fields(const Estimate& estimate);  // Its `mean`, `low` and `high`, rounded so.

std::string words_for(Measure measure);  // win rate

// Of a difference in the measure: "points of win rate".
std::string unit_of_gap(Measure measure, const std::string& score_unit);

}  // namespace croupier
