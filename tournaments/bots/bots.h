// What a run needs for bots, which may fail at any time.
#pragma once

#include <optional>
#include <string>

#include "croupier/engine/bot_report.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// Plays two games with the entrant against random players, since some faults show only between games. Returns
// what went wrong, if anything did.
std::optional<std::string> try_out(const Variant& variant, const Entrant& entrant, const StopFlag* stop);

// Ends the spec's bots, so that their logs are whole, and returns a report for each by name. Each report
// includes the totals of the one with that name in `earlier`. The spec is left with fresh bots.
std::vector<BotReport> retire_bots(Spec& spec, const std::vector<BotReport>& earlier = {});

// Takes the entrant's matches out of the tournament. A resumed run repeats this for each disqualified agent.
void drop_matches(int entrant, Spec& spec);

// Forgets the games of the entrant's matches. Call this once, at the moment when it is disqualified. A
// variant's metrics pool all its matches, so the variant starts again if one of these has added to them. It
// also starts again under `stop`, whose intervals depend on the number of matches.
void discard_games(int entrant, const Spec& spec, Ledger& ledger);

}  // namespace croupier
