// Plays games at one table. Agents sit in some of the seats, and the caller answers for the others.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "croupier/engine/history.h"
#include "croupier/framework/any_game.h"
#include "croupier/framework/detail/players.h"

namespace croupier {

class PolicyAgent;

// Random play of any game, for stand-ins, rollouts and trials.
class RandomChooser final : public AnyAgent {
 public:
  Decision decide(const AnyView& /*view*/, const Question& question, Random& random) override {
    return random.decide(question);
  }
};

// An agent that is ready to take one seat.
struct Player {
  std::string name;
  std::unique_ptr<AnyAgent> agent;
  Reaction reaction;
  PolicyAgent* policy_agent = nullptr;  // Set if the agent is one, or stands in front of one.
};

// Thrown by the driver when an agent reports that it cannot play any more games.
class PlayerFailure : public std::runtime_error {
 public:
  PlayerFailure(Seat seat, const std::string& name, const AgentFailure& cause)
      : std::runtime_error(name + " cannot play: " + cause.what()), seat_(seat), cause_(cause) {}

  Seat seat() const { return seat_; }
  const char* cause() const { return cause_.what(); }

 private:
  Seat seat_;
  AgentFailure cause_;
};

// The driver starts each game, asks the agents, draws their reaction times, passes the trace on to those that
// observe, stands in for an agent that throws `Forfeit`, and tells the agents how the game ended.
//
// A seat without a player is an outside seat. When the game asks it a question, the driver pauses and returns
// that question. The caller can answer it and go on, at any later time:
//
//   driver.start(key);
//   while (const std::optional<Question> question = driver.run()) driver.answer(*question, choice, delay);
//
// The caller may also leave the question open while the others play on, as a person does in a race.
class Driver {
 public:
  // The game and the flag must outlive the driver. Slow agents throw `Stopped` once the flag is raised.
  explicit Driver(const AnyGame& game, const StopFlag* stop = nullptr);

  // Call these two between games. The player must outlive the games that it plays.
  void sit(Seat seat, Player& player) {
    seated_[seat] = &player;
    players_.sit(seat, *player.agent, player.reaction);
  }
  // The listener gets every entry of the trace once, whichever seats saw it.
  void listen(detail::Players::Listener listener) { players_.listen(std::move(listener)); }
  // The watcher gets the table after the deal and after each event, once the listener has had its entries.
  void watch(detail::Players::Watcher watcher) { players_.watch(std::move(watcher)); }

  // Each of these replaces the other. The first passes on every decision, and the second notes it as a move.
  void overhear(detail::Players::OnDecision hook) { players_.overhear(std::move(hook)); }
  void keep_moves();

  void start(const DealKey& key);

  // Plays until an outside seat is asked, and returns its question. Returns nothing once the game is over.
  std::optional<Question> run();

  // Makes `run` also pause whenever an agent in these seats has a choice. `resume` lets the agent answer that
  // question, and then goes on as `run` does. The pause changes nothing in the game.
  void pause_at(SeatSet seats) { players_.pause_at(seats); }
  std::optional<Question> resume(const Question& question);

  // The same as `run`, but it also returns, with nothing, after one event.
  std::optional<Question> step();

  // These are the two halves of `step`, for a caller that keeps its own clock. `ask_agents` lets the agents
  // answer the new questions, up to the first one that is for an outside seat. `advance` runs the next event.
  std::optional<Question> ask_agents();
  void advance();

  // Answers for an outside seat. The answer lands after `delay`.
  void answer(const Question& question, Action action, Duration delay, Amount amount = kLeastAmount);

  // The trace is passed on before agents are asked, and when the game ends. This passes it on right now.
  void pass_on_trace();

  const AnyTable& table() const { return *table_; }
  const Player& player_at(Seat seat) const { return *seated_[seat]; }  // The seat must have a player.

  // It has the moves only after `keep_moves`, and the faults once the game is over.
  const History& history() const { return *history_; }
  const Fault* last_fault() const { return history_->faults.empty() ? nullptr : &history_->faults.back(); }

 private:
  template <class Play>
  void catch_faults(Play play);
  template <class Play>
  void drive(Play play);

  std::unique_ptr<AnyTable> table_;
  PerSeat<const Player*> seated_;
  detail::Players players_;
  std::unique_ptr<History> history_ = std::make_unique<History>();  // The hook points to it.
  bool in_play_ = false;  // A game has started, and the agents have not yet been told that it is over.
};

// A driver with the same agent in every seat, for trying out a game or an agent.
class TrialDriver : public Driver {
 public:
  using Make = std::function<std::unique_ptr<AnyAgent>()>;

  // Without `make`, the seats play at random.
  TrialDriver(const AnyGame& game, const Reaction& reaction, const Make& make,
              const StopFlag* stop = nullptr);

 private:
  std::deque<Player> agents_;
};

}  // namespace croupier
