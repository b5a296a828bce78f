// Searches one agent's parameters against the rest of a tournament.
#pragma once

#include <string>

#include "croupier/tournaments/results/tuned.h"
#include "croupier/tournaments/run/run_options.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Throws InputError at `place` if the tournament cannot be tuned.
void check_tunable(const Spec& spec, const std::string& place);

// The tournament must be tunable. The result depends on it alone. Of the options, this uses `threads`,
// `on_progress` and `stop`. Throws Stopped.
Tuned tune_spec(const Spec& spec, const RunOptions& options);

}  // namespace croupier
