// What the page must know in advance of a game that has no scene of its own.
#pragma once

#include "croupier/framework/any_game.h"

namespace croupier::web {

// Plays some games at random, and returns a map of the `actions` that came up other than the cards of a hand,
// whether any takes `amounts`, the view's fields that grow into `piles`, and whether the game `has_clock` of
// its own.
Value repertoire_of(const AnyGame& game);

}  // namespace croupier::web
