// Games and agents as the tournament runner sees them: by name, and with their options as data.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "croupier/framework/agent.h"
#include "croupier/framework/any_table.h"
#include "croupier/framework/game_info.h"
#include "croupier/framework/options.h"

namespace croupier {

struct SolveRequest {
  // Asks for this agent's exact figures, as a map with "return" and "variance".
  const AnyAgent* agent = nullptr;
  // Asks instead for a list of the actions with these cards, best first.
  std::optional<Value> hand{};
};

// A game under fixed rules, for a fixed number of seats.
class AnyGame {
 public:
  virtual ~AnyGame() = default;

  std::string_view name() const { return name_; }
  int seats() const { return seats_; }
  const GameInfo& info() const { return info_; }
  const Value& rules() const { return rules_; }  // With every default filled in.

  // Throws RuleError if the rules do not fit each other or the seats.
  virtual void check() const = 0;

  // The game outlives its tables.
  virtual std::unique_ptr<AnyTable> make_table() const = 0;

  // Null if the game has no solver, or the agent cannot be solved for.
  virtual Value solve(const SolveRequest& request) const = 0;

 protected:
  AnyGame(std::string_view name, int seats, GameInfo info, Value rules);

 private:
  std::string_view name_;
  int seats_;
  GameInfo info_;
  Value rules_;
};

struct GameType {
  std::string name;
  std::string summary;
  Range<int> seats;
  std::vector<OptionInfo> rules;
  bool imaginable = false;
  bool solvable = false;
  // Throws InputError.
  std::function<std::shared_ptr<const AnyGame>(const Value& rules, int seats)> configure;
};

// An agent with its parameters set.
struct Strategy {
  Value params;  // With every default filled in.
  // Any thread may call it. The game outlives the agent.
  std::function<std::unique_ptr<AnyAgent>(const AnyGame&)> make;
};

struct AgentType {
  std::string name;
  std::string game;  // Empty if it plays every game.
  std::string summary;
  std::vector<OptionInfo> params;
  bool imagines = false;
  bool external = false;  // It starts other programs, so it is made only to play.
  // Throws InputError. Paths among the parameters are relative to `folder`.
  std::function<Strategy(const Value& params, const std::string& folder)> configure;
};

}  // namespace croupier
