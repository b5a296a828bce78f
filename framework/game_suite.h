// The checks that every game must pass, a user's own too.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "croupier/framework/any_game.h"

namespace croupier {

// Plays one game with random actions and delays, and checks all along that
//   - its cards are conserved, and time never runs backward;
//   - the win goes to seats at the table, and scores and samples are as declared;
//   - a copy of the table plays on identically;
//   - a view names no card that the trace has not shown to that seat;
//   - a table imagined from a view gives that same view, and asks the same question.
// Returns the first fault, if there is one.
std::optional<std::string> find_fault(const AnyGame& game, std::uint64_t seed);

// The game's rules with each flag and choice set at random, and small numbers moved off their defaults.
Value random_rules(const GameType& type, Random& random);

}  // namespace croupier
