// Plays every game of a stored run again.
#pragma once

#include <functional>

#include "croupier/api/detail/stored_run.h"
#include "croupier/api/run.h"
#include "croupier/tournaments/store/recorded_games.h"

namespace croupier::detail {

// `play` must play the game for which the table is set. The games of each match come in their order.
// Throws InputError in the end unless their scores and durations add up to those of the results.
void play_all_again(const StoredRun& run, RecordedGames& recorded, const RunOptions& options,
                    const std::function<void(const GameId&, MatchTable&)>& play);

}  // namespace croupier::detail
