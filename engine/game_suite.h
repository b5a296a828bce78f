// The checks that every game must pass, including a user's own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "croupier/framework/registry_entries.h"

namespace croupier {

// Plays one game with random actions and delays, and returns the first fault that it finds. It checks that
//   - the game ends within `most_events`, is never stuck, and never schedules an event in the past;
//   - questions go to seats at the table, and their legal actions have distinct names;
//   - the winners sit at the table, and scores and samples are as the game declares them;
//   - the same deal comes out the same twice, and a copy of the table plays on in the same way;
//   - no card is lost or made;
//   - a view names no card that the trace has not shown to that seat, or that a shuffle has since hidden;
//   - partners share their score and their win, and playing changes nothing outside the game;
//   - `encode` gives finite numbers, and offers every legal action;
//   - a table imagined from a view has that same view and the same cards, and asks the same question.
std::optional<std::string> find_fault(const AnyGame& game, std::uint64_t seed, int most_events = 50'000'000);

// A sentence for each kind of check that `find_fault` has to leave out, because the game lacks an optional
// member.
std::vector<std::string> skipped_checks(const GameType& type, const AnyGame& game);

// The game's rules with each flag and choice set at random, and with small numbers moved off their defaults.
Value random_rules(const GameType& type, Random& random);

// Names the first of the game's `surroundings` that is no longer as it was `before`, as a fault.
std::optional<std::string> change_around(const AnyGame& game, const Value::Map& before);

}  // namespace croupier
