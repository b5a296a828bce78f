// Games that are written in Python. croupier/_game/ is the other half.
#pragma once

#include <array>
#include <bitset>

#include <nanobind/nanobind.h>

#include "croupier/engine/scripted_table.h"
#include "croupier/framework/registry_entries.h"
#include "croupier/framework/value.h"
#include "croupier/python/native/interpreter.h"

namespace croupier::python {

// What a game's class says of it, whatever its rules.
struct GameClass {
  // An action that learners can take. Kinds of question that have an action of the same name share it.
  struct SharedAction {
    std::string name;
    std::array<std::optional<Action>, QuestionKinds::kMost> in_kind{};
  };

  // Takes a `GameDefinition`.
  explicit GameClass(const nb::object& written);
  bool has(std::string_view hook) const;

  Held definition;
  std::string name;
  Range<int> seats;
  QuestionKinds kinds;
  std::bitset<QuestionKinds::kMost> with_on_start;
  std::vector<SharedAction> actions;
  std::vector<std::string> hooks;
  bool has_view;
};

GameType game_type(const nb::object& definition);

// The game and its class must outlive the table. `setup` is the game's `Setup`.
std::unique_ptr<AnyTable> make_python_table(const AnyGame& game, const GameClass& type, const Held& setup);

// What the Python class `Table` calls. Python owns it, since a game may keep it for longer than its table
// lives.
struct Dealer {
  ScriptedTable* table = nullptr;  // It is set only while a handler runs.
  bool tracing = false;
  Time now{};
  // These are copies of the table's streams, which go back to the table after each handler.
  Random deck;
  Random chance;
};

// Objects that are not plain data are converted as croupier/_game/plain.py says.
Value read_shown(nanobind::handle object);

// The way back, for a game's rules and for agents in Python. The name of a standard card becomes a `Card`,
// and a key that was an int, such as a seat, is one again.
nanobind::object revive(const Value& value);
nanobind::object revive_key(const Field& field);

// These equal `revive(read_shown(object))`, but build no Value on the way.
nb::object agents_copy(nb::handle object, int depth = 0);
nb::object agents_key(nb::handle key);
bool is_scalar(nb::handle object);
nb::dict fields_of(nb::handle view);  // It converts nothing but the view itself.

// What the game's own `view` returns. It is not valid unless the game is in Python.
nb::object view_in_python(const AnyView& view);

}  // namespace croupier::python
