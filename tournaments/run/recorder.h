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

// Makes an agent append each decision to `lines`, under the current value of `id`. The name, the id and the
// lines must outlive the agent.
std::unique_ptr<AnyAgent> with_decisions_recorded(std::unique_ptr<AnyAgent> agent, const std::string& name,
                                                  const GameId& id, Spool& lines);

}  // namespace croupier
