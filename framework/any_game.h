// Games and agents of any type, known by name and with their options as data.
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

class BotAccount;
class Script;

struct SolveRequest {
  // If this is set, the solver returns the agent's exact figures, as a map with "return" and "variance".
  const AnyAgent* agent = nullptr;
  // If this is set, the solver returns a list of the possible actions with these cards, best first.
  std::optional<Value> hand{};
};

// A game under fixed rules, for a fixed number of seats. Later versions may add members, so do not derive
// from this class.
class AnyGame {
 public:
  virtual ~AnyGame() = default;

  std::string_view name() const { return name_; }
  int seats() const { return seats_; }
  // What a tournament fills with its entrants: the teams, or the seats if there are no teams.
  int positions() const { return info_.teams > 0 ? info_.teams : seats_; }
  int team_size() const { return seats_ / positions(); }
  const GameInfo& info() const { return info_; }
  const Value& rules() const { return rules_; }  // Every default is filled in.

  // From 0 to 1. Partners each get their team's whole share.
  double share_of_win(const Outcome& outcome, Seat seat) const {
    return outcome.winners.contains(seat) ? 1.0 * team_size() / outcome.winners.size() : 0.0;
  }

  // The rules as a player may know them. Those in `GameInfo::secret_rules` are emptied.
  Value public_rules() const;

  // Throws RuleError if the rules do not fit each other or the seats.
  virtual void check() const = 0;

  // The game must outlive its tables.
  virtual std::unique_ptr<AnyTable> make_table() const = 0;

  // Returns null if the game has no solver, or if it cannot give exact figures for that agent.
  virtual Value solve(const SolveRequest& request) const = 0;

  // For the engine only; not part of the stable API. Each field stands for something outside the game that
  // playing it must not change, and its name is the fault that a change would show.
  virtual Value::Map surroundings() const { return {}; }

 protected:
  AnyGame(std::string_view name, int seats, GameInfo info, Value rules);

  // Throws RuleError unless the seats divide evenly among the teams.
  void check_teams() const;

 private:
  std::string_view name_;
  int seats_;
  GameInfo info_;
  Value rules_;
};

// ---- The entries of a Registry. They are not part of the stable API. ----

struct GameType {
  std::string name;
  std::string summary;
  Range<int> seats;
  std::vector<OptionInfo> rules;
  bool imaginable = false;
  bool solvable = false;
  // Makes the game from rules as a user wrote them. Throws InputError if one of them is wrong.
  std::function<std::shared_ptr<const AnyGame>(const Value& rules, int seats)> configure;
  bool has_decisions = true;
  std::vector<std::string> hooks{};  // The names of the optional members that it has.
  bool encodable = false;
  std::vector<EventInfo> events{};         // It is empty unless the game lists them.
  std::shared_ptr<const Script> script{};  // It is null unless the game is in Python.
  bool built_in = false;
};

// An agent with its parameters set.
struct Strategy {
  Value params;  // Every default is filled in.
  // Makes one agent, which the game must outlive. Any thread may call it.
  std::function<std::unique_ptr<AnyAgent>(const AnyGame&)> make;
  std::shared_ptr<BotAccount> account{};  // For a bot, this notes its log and what it costs.
};

struct AgentType {
  std::string name;
  std::string game;  // Empty if it plays every game.
  std::string summary;
  std::vector<OptionInfo> params;
  bool imagines = false;
  bool external = false;  // It starts other programs, so it is never used for probes or solving.
  // Throws InputError if a parameter is wrong. Paths among them are relative to `folder`.
  std::function<Strategy(const Value& params, const std::string& folder)> configure;
  int batch_size = 0;  // For a policy, how many tables it would like to play at once. Other agents have 0.
  std::shared_ptr<const Script> script{};  // It is null unless the agent is in Python.
  bool built_in = false;
};

}  // namespace croupier
