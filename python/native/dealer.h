// What the Python class `Table` calls, once it has checked the arguments of a game's handler.
#pragma once

#include "croupier/engine/scripted_table.h"

namespace croupier::python {

// Python owns it, since a game may keep it for longer than its table lives.
struct Dealer {
  ScriptedTable* table = nullptr;  // It is set only while a handler runs.
  bool tracing = false;
  Time now{};
  // These are copies of the table's streams, which go back to the table after each handler.
  Random deck;
  Random chance;
};

}  // namespace croupier::python
