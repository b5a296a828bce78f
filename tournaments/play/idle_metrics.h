// Warns of a metric or a split that counts an event or a value which never occurs, as when it is misspelled.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/spec/spec.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Before a run, this plays a few games between random players, and warns of each metric that seems
// misspelled.
std::vector<std::string> foresee_idle_metrics(const Spec& spec);

// After a run, this adds a caution to every variant for each metric that counted nothing in all of them, and
// for each alternative of a `where` that no counted event had.
void note_idle_metrics(const Spec& spec, const Ledger& ledger, Results& results);

}  // namespace croupier
