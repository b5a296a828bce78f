// Games that are written in Python. croupier/_game/ is the other half.
#pragma once

#include <array>
#include <bitset>

#include "croupier/engine/scripted_table.h"
#include "croupier/framework/registry_entries.h"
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
bool is_in_python(const AnyGame& game);

}  // namespace croupier::python
