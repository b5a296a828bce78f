// The games and agents that a Registry knows by name. These types are not part of the stable API.
#pragma once

#include <algorithm>
#include <functional>

#include "croupier/framework/any_game.h"

namespace croupier {

class BotAccount;
class Script;

struct GameType {
  std::string name;
  std::string summary;
  Range<int> seats;
  std::vector<OptionInfo> rules;
  // Makes the game from rules as a user wrote them. Throws InputError if one of them is wrong.
  std::function<std::shared_ptr<const AnyGame>(const Value& rules, int seats)> configure;
  bool has_decisions = true;
  std::vector<std::string> hooks{};        // The names of the optional members that it has.
  std::vector<EventInfo> events{};         // It is empty unless the game lists them.
  std::string_view cpp_type{};             // It is empty unless the game is in C++.
  std::shared_ptr<const Script> script{};  // It is null unless the game is in Python.
  bool built_in = false;

  bool has(std::string_view hook) const { return std::ranges::count(hooks, hook) > 0; }
};

// An agent with its parameters set.
struct Strategy {
  // Makes one agent, which the game must outlive. Any thread may call it.
  using Make = std::function<std::unique_ptr<AnyAgent>(const AnyGame&)>;

  Value params;  // Every default is filled in.
  Make make;
  std::shared_ptr<BotAccount> account{};  // Only a bot has one. It notes the bot's log and what it costs.
};

struct AgentType {
  std::string name;
  std::string game;  // Empty if it plays every game.
  std::string summary;
  std::vector<OptionInfo> params;
  bool imagines = false;
  // Throws InputError if a parameter is wrong. Paths among them are relative to `folder`.
  std::function<Strategy(const Value& params, const std::string& folder)> configure;
  // It is set if the agent plays by a file that is prepared before a run. Throws InputError at `place`.
  std::function<Strategy::Make(std::string_view weights, const std::string& place, const AnyGame&)> load{};
  int (*revision)(const AnyGame&) = nullptr;
  int batch_size = 0;  // For a policy, how many tables it would like to play at once. Other agents have 0.
  std::string_view cpp_game{};  // The `cpp_type` of the game whose view it was compiled for, if any.
  std::shared_ptr<const Script> script{};  // It is null unless the agent is in Python.
  bool built_in = false;
};

}  // namespace croupier
