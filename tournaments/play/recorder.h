// The lines that `record` streams to games.csv, decisions.jsonl and events.jsonl.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/play/match_table.h"

namespace croupier {

// The first line of games.csv.
std::string game_header(const Spec& spec);

// Records the games of one variant. The spec must outlive it.
class Recorder {
 public:
  Recorder(const Spec& spec, int variant);

  // These are for the game that has just ended at that table. games.csv has a row for each of its seats.
  std::string rows(const GameId& id, const Outcome& outcome, const MatchTable& table) const;
  void append(const GameId& id, const Outcome& outcome, const MatchTable& table, PerRecord<Spool>& records);

 private:
  const Variant* variant_;
  Record record_;
  Value::List variant_cells_;
  std::vector<int> metrics_;  // For each column, the position of its metric, or -1 if this variant lacks it.
  std::unique_ptr<AnyTable> spare_table_;  // Each game is retold here, now that its result is known.
};

// The lines of `croupier replay --json`, which events.jsonl holds too.
std::vector<std::string> agents_at(const MatchTable& table);  // Their names, by seat.

Value describe_event(const TraceEntry& event, const std::vector<std::string>& agents);

// The last line, for the game that has just ended at that table.
Value describe_end(const Outcome& outcome, const MatchTable& table);

}  // namespace croupier
