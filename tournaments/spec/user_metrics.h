// The key `metrics`, with which a tournament file measures more than its game does.
#pragma once

#include <array>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// In the order of `UserMetric::Kind`. A count of events has no such name.
constexpr std::array kUserMetricNames{"choices", "lead_changes", "comeback"};

// Reads them into a Spec that has its variants, and adds them to `spec.filled`. Throws InputError.
void read_user_metrics(const Value& document, Spec& spec);

// Sets both of the variant's lists of metrics.
void set_user_metrics(Variant& variant, std::vector<UserMetric> metrics);

}  // namespace croupier
