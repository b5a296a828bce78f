// The lines of `croupier replay --json`, which events.jsonl holds too.
#pragma once

#include "croupier/tournaments/play/match_table.h"

namespace croupier {

std::vector<std::string> agents_at(const MatchTable& table);  // Their names, by seat.

Value describe_event(const TraceEntry& event, const std::vector<std::string>& agents);

// The last line, for the game that has just ended at that table.
Value describe_end(const Outcome& outcome, const MatchTable& table);

}  // namespace croupier
