// Moves that a results folder holds by name, and the agents that repeat them in a replay.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "croupier/tournaments/play/match_table.h"

namespace croupier {

// A move's name is that of its action, followed by any amount, as in "raise 20".
std::string move_name(const std::string& action, const Value& amount);

// The names of the bots' moves in the game that has just ended, with "(forfeit)" where one forfeited.
std::vector<std::string> moves_of_bots(const MatchTable& table);

struct StoredMoves {
  struct Move {
    std::string name;
    std::optional<Seat> seat{};  // decisions.jsonl gives the seat of each move, and leaves forfeits out.
    Duration thinking{};
  };

  std::vector<Move> moves;
  bool from_record = false;  // Whether they come from decisions.jsonl.
  bool complete = false;     // Whether they are every agent's, and not only those of the bots.
  bool may_forfeit = false;  // Whether the results know of any forfeit. A seat then does so in this way:
  std::string cause = "fault";
  std::string detail = "it gave no usable answer";
};

// The variant, with agents that repeat these moves in the place of those that made them. `stored` must
// outlive it, and may be given other moves between games.
Variant repeating(const StoredMoves& stored, Variant variant);

}  // namespace croupier
