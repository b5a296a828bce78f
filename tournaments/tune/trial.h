// One round of a search, as a tournament whose variants are the sets of parameters to try.
#pragma once

#include <cstdint>
#include <string>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// The tournament's one variant, with only the matches that tell how good the tuned agent is.
Variant matches_to_tune_on(const Spec& spec);

// A trial is text, so that a worker process can make the same tournament of it. Each match gets `deals`.
std::string describe_trial(std::uint64_t seed, std::int64_t deals, const Value::List& candidates);
Spec spec_of_trial(const Spec& spec, const std::string& trial);

}  // namespace croupier
