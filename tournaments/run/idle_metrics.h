// Warns of a metric that counts an event which never occurs, as when its name is misspelled.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Before a run, it goes by a few games between random players.
std::vector<std::string> foresee_idle_metrics(const Spec& spec);

// After one, it adds a caution to each variant for a metric that counted nothing in any of them.
void note_idle_metrics(const Spec& spec, Results& results);

}  // namespace croupier
