// The lines that `record` streams to games.csv and decisions.jsonl.
#pragma once

#include <string>

#include "croupier/tournaments/run/batch.h"
#include "croupier/tournaments/run/match_table.h"

namespace croupier {

// The first line of games.csv.
std::string game_header(const Spec& spec);

// Appends a row for each seat.
void record_game(const Spec& spec, const GameId& id, const Outcome& outcome, const MatchTable& table,
                 std::string& rows);

// Makes agents append each decision to `lines`, under the current value of `id`. Both outlive the agents.
MatchTable::Wrap record_decisions(const GameId& id, std::string& lines);

}  // namespace croupier
