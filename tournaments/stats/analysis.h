// From a run's tallies to its results.
#pragma once

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Everything but what takes playing games: the signature and the timelines.
Results analyze(const Spec& spec, const Ledger& ledger);

}  // namespace croupier
