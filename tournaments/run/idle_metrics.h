// Warns of a metric that counts an event which never occurs, as when its name is misspelled.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Before a run, this plays a few games between random players, and warns of each metric that seems
// misspelled.
std::vector<std::string> foresee_idle_metrics(const Spec& spec);

// After a run, this adds a caution to every variant for each metric that counted nothing in all of them.
void note_idle_metrics(const Spec& spec, Results& results);

}  // namespace croupier
