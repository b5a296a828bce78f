// The answers that bots gave in one game. A bot may not answer the same way twice, so a replay uses these.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "croupier/tournaments/run/match_table.h"

namespace croupier {

// The moves of all the game's bots, in the order in which they were asked. Where one of them forfeited,
// the move is "(forfeit)".
using BotMoves = std::vector<std::string>;

// A move is the name of its action, followed by any amount, as in "raise 20".
std::string move_text(const std::string& action, const Value& amount);

// Makes a bot append each of its answers to `moves`, which must outlive it.
std::unique_ptr<AnyAgent> with_moves_noted(std::unique_ptr<AnyAgent> bot, BotMoves& moves);

struct StoredMoves {
  BotMoves moves;
  // A bot that forfeits does so in this way.
  std::string cause = "fault";
  std::string detail = "it gave no usable answer";
  // Recorded decisions leave the forfeits out, and give the seat of each move instead.
  std::optional<std::vector<Seat>> seats{};
};

// Puts agents that repeat these moves in the place of a table's bots. `stored` must outlive them.
MatchTable::Wrap repeat_moves(const StoredMoves& stored);

}  // namespace croupier
