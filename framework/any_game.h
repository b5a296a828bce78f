// A game of any type, with its rules as data.
#pragma once

#include <memory>
#include <optional>

#include "croupier/framework/agent.h"
#include "croupier/framework/any_table.h"
#include "croupier/framework/game_info.h"
#include "croupier/framework/options.h"

namespace croupier {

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

  // The rules as a player may know them. Those in `GameInfo::secret_rules` are emptied.
  Value public_rules() const;

  // Throws RuleError if the rules do not fit each other or the seats.
  virtual void check() const = 0;

  // The game must outlive its tables.
  virtual std::unique_ptr<AnyTable> make_table() const = 0;

  // Returns null if the game has no solver of its own, or if it cannot give exact figures for that agent.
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

}  // namespace croupier
