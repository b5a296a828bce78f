// The lines that `record` streams to games.csv and decisions.jsonl.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/run/batch.h"
#include "croupier/tournaments/run/match_table.h"

namespace croupier {

// The first line of games.csv.
std::string game_header(const Spec& spec);

// Writes the rows of games.csv for one variant. The spec must outlive it.
class GameRows {
 public:
  GameRows(const Spec& spec, int variant);

  // Appends a row for each seat.
  void append(const GameId& id, const Outcome& outcome, const MatchTable& table, std::string& rows) const;

 private:
  const Variant* variant_;
  Value::List variant_cells_;
  std::vector<int> metrics_;  // For each column, the position of its metric, or -1 if this variant lacks it.
};

// Collects the decisions of one game, which are written once its result is known.
class DecisionLines {
 public:
  // `id` must always hold the game in play. It and this object must outlive the agents that it wraps.
  explicit DecisionLines(const GameId& id) : id_(&id) {}

  std::unique_ptr<AnyAgent> wrap(std::unique_ptr<AnyAgent> agent, const std::string& name);
  void end_game(const AnyGame& game, const Outcome& outcome, Spool& lines);

 private:
  const GameId* id_;
  Spool open_lines_;  // Each lacks its closing brace, and has its seat's index as its last character.
};

}  // namespace croupier
