// One game on a stacked deck, played by hand.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "croupier/framework/any_game.h"

namespace croupier::test {

// Seats count from 1 here, and actions go by their names, followed by any amount.
class Scene {
 public:
  Scene(const std::string& game, const std::string& rules_yaml, int seats = 2, std::uint64_t deal = 0);

  // Runs events until there is an open question or the game is over. Returns the open questions, each as
  // "<seat> <kind>: <legal actions>", joined by "; ".
  std::string asked();

  // Answers that seat's open question which allows `action`, once there are open questions.
  Scene& act(int seat, const std::string& action, Duration delay = {});

  // The same for each of the `actions`, by whichever seat is asked first.
  Scene& play(const std::vector<std::string>& actions);

  // Passes on all open questions.
  Scene& pass();

  // Runs one event, whatever is open.
  Scene& advance();

  // What the agent, given as in a tournament file, does about the first open question.
  std::string choice_of(const std::string& agent_yaml, std::uint64_t seed = 0);

  // A field of a seat's view, as text. The view is of the table as it stands at the next question.
  std::string sees(int seat, const char* field);
  std::string cards_held();

  // The total of a metric, once the game is over. For an agent's metric, of that seat.
  double measured(const std::string& metric, int seat = 0);
  std::vector<int> winners();
  std::string scores();

  AnyTable& table() { return *table_; }
  const AnyGame& game() const { return *game_; }

 private:
  void run_to_question();
  void collect();

  std::shared_ptr<const AnyGame> game_;
  std::unique_ptr<AnyTable> table_;
  std::vector<Question> open_;
};

}  // namespace croupier::test
