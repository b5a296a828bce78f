// What a game in Python shows: its views, and the details of its events.
#pragma once

#include <nanobind/nanobind.h>

#include "croupier/framework/value.h"

namespace croupier::python {

// Objects that are not plain data are converted as croupier/_game/plain.py says.
Value read_shown(nanobind::handle object);

// The way back, for the game's rules and its agents in Python. The name of a standard card becomes a `Card`,
// and a key that was an int, such as a seat, is one again.
nanobind::object revive(const Value& value);

}  // namespace croupier::python
