// Dealing with agents that cannot play at all.
#pragma once

#include <optional>
#include <string>

#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Plays two games with the entrant against random players, as some faults show only between games.
// Returns what went wrong, if anything did.
std::optional<std::string> try_out(const Variant& variant, const Entrant& entrant, const StopFlag* stop);

// Drops the entrant's matches, and forgets their games. A variant's metrics are kept for all its matches
// together, so a variant starts again if a dropped match has added to them. So it does under `stop`, whose
// looks depend on the number of matches.
void disqualify(int entrant, Spec& spec, Ledger& ledger);

}  // namespace croupier
