// The answers that bots gave in one game. A bot may not answer the same way twice, so a replay uses these.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "croupier/tournaments/run/match_table.h"

namespace croupier {

// The moves of all the game's bots, in the order in which they were asked.
using BotMoves = std::vector<std::string>;

// A move is the name of its action, followed by any amount, as in "raise 20".
std::string move_text(const std::string& action, const Value& amount);

// Makes a bot append each of its answers to `moves`, which must outlive it.
std::unique_ptr<AnyAgent> with_moves_noted(std::unique_ptr<AnyAgent> bot, BotMoves& moves);

struct StoredMoves {
  BotMoves moves;
  // A bot that is asked after the last of the moves forfeits in this way.
  std::string cause = "fault";
  std::string detail = "it gave no usable answer";
};

// Puts agents that repeat these moves in the place of a table's bots. `stored` must outlive them.
MatchTable::Wrap repeat_moves(const StoredMoves& stored);

}  // namespace croupier
