// The table of a game in Python. It calls a `Play` of croupier/_game/play.py.
#pragma once

#include "croupier/python/native/python_game.h"

namespace croupier::python {

// The game and its class must outlive the table. `setup` is the game's `Setup`.
std::unique_ptr<AnyTable> make_python_table(const AnyGame& game, const GameClass& type, const Held& setup);

}  // namespace croupier::python
