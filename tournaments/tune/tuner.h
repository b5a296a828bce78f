// Searches one agent's parameters against the rest of a tournament.
#pragma once

#include <cstdint>
#include <string>

#include "croupier/tournaments/results/tuned.h"
#include "croupier/tournaments/run_options.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Throws InputError at `place` if the tournament cannot be tuned.
void check_tunable(const Spec& spec, const std::string& place);

// The tournament must pass `check_tunable`. Of the options, only `threads`, `on_progress` and `stop` are
// used. A stop during the first generation throws Stopped, and a later one gives an incomplete result.
Tuned tune_spec(const Spec& spec, const RunOptions& options);

// The tournament's one variant, with only the matches that tell how good the tuned agent is.
Variant matches_to_tune_on(const Spec& spec);

// A trial is text, so that a worker process can make the same tournament of it. Each match gets `deals`.
std::string describe_trial(std::uint64_t seed, std::int64_t deals, const Value::List& candidates);
Spec spec_of_trial(const Spec& spec, const std::string& trial);

}  // namespace croupier
