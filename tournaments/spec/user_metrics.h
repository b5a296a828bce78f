// The keys `metrics` and `splits`, with which a tournament file measures more than its game does.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// In the order of `UserMetric::Kind`. A count of events has no such name.
inline constexpr std::array kUserMetricNames{"choices", "lead_changes", "comeback"};

// For each alternative of a `where`, by its number, 1 if a counted event has had it. The list may stop short.
using Occurred = std::vector<std::uint8_t>;

void add_occurred(Occurred& all, const Occurred& more);

// Whether the metric counts the entry. If so, this notes the alternatives that the entry has.
bool count_and_note(const UserMetric& metric, const TraceEntry& entry, Occurred& occurred);

constexpr const char* kRowWithoutValue = "(none)";

// The row of a split for the games in which its event did not happen, or had no such detail.
inline const char* value_without_event(const UserMetric& split) {
  return split.by.empty() ? "no" : kRowWithoutValue;
}

// Reads both keys into a Spec that has its variants, and adds them to `spec.filled`. Throws InputError.
void read_user_metrics(const Value& document, Spec& spec);

// Sets both of the variant's lists of metrics.
void set_user_metrics(Variant& variant, std::vector<UserMetric> metrics);

}  // namespace croupier
