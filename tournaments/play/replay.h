// Plays one game of a tournament again, alone.
#pragma once

#include <string>

#include "croupier/tournaments/play/stored_moves.h"
#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier {

struct PlayedGame {
  Outcome outcome;
  std::optional<std::string> fault;  // What went wrong, if an agent forfeited the game.
  Value end;                         // The last line of its story.
  Timeline timeline;                 // It has no times if the game does not say how many cards a seat holds.
  std::string rows;                  // Its lines of games.csv.
};

// The first throws InputError unless the text is an id, and the second unless the tournament has that game.
GameId read_game_id(const std::string& id);
GameId find_game(const Spec& spec, const std::string& id);

// A table at which the agents have taken their seats for that game.
MatchTable table_for(const Variant& variant, const GameId& id, const StopFlag* stop = nullptr);

// Whether the variant's shortest and longest games, played again, last as long as `stored` says. This finds
// changes in play that the signature's probes missed. It never starts a bot, so it returns true for a variant
// that has one.
bool plays_as_stored(const Spec& spec, int variant, const VariantResult& stored);

// Each of the following throws Stopped once `stop` is raised.

// The agents whose moves are in `stored` are not asked.
PlayedGame play_again(const Spec& spec, const GameId& id, const Watchers& watchers = {},
                      const StopFlag* stop = nullptr, const std::optional<StoredMoves>& stored = {});

// Adds the timelines of the shortest and the longest game to the first few variants, unless they have bots.
void add_timelines(const Spec& spec, Results& results, const StopFlag* stop);

}  // namespace croupier
