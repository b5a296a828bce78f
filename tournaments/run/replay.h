// Plays one game of a tournament again, alone.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/run/bot_moves.h"

namespace croupier {

struct PlayedGame {
  Outcome outcome;
  std::optional<Fault> fault;
  Timeline timeline;   // It has no times if the game does not say how many cards a seat holds.
  std::string rows{};  // Its lines of games.csv.
};

// Throws InputError unless the tournament has a game of that id.
GameId find_game(const Spec& spec, const std::string& id);

// The names of that game's agents, by seat.
std::vector<std::string> seating_of(const Spec& spec, const GameId& id);

// Whether the variant's shortest and longest games, played again, last as long as `stored` says. This finds
// changes in play that the signature's probes missed. It never starts a bot, so it returns true for a variant
// that has one.
bool plays_as_stored(const Spec& spec, int variant, const VariantResult& stored);

// Each of the following throws Stopped once `stop` is raised.

// If `stored` is given, the bots are not asked, and their moves are taken from it.
PlayedGame play_again(const Spec& spec, const GameId& id, const Watchers& watchers = {},
                      const StopFlag* stop = nullptr, const std::optional<StoredMoves>& stored = {});

// Adds the timelines of the shortest and the longest game to the first few variants, unless they have bots.
void add_timelines(const Spec& spec, Results& results, const StopFlag* stop);

}  // namespace croupier
