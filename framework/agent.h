// The contract that an agent fulfils. docs/extending.md walks through it.
#pragma once

#include <concepts>
#include <stdexcept>
#include <string>

#include "croupier/framework/any_table.h"

namespace croupier {

// An agent is a copyable value with a `decide` that returns an Action, or a Decision. `View` is its game's
// view, or AnyView for an agent that plays every game. Each game starts from a fresh copy, unless `decide` is
// const and it has no `observe`.
//
// Optional parts:
//   void declare(Options&)                    its parameters
//   void prepare(const Rules&)                set-up before the first game; or (const AnyGame&)
//   void observe(const TraceEntry&)           hears what its seat saw happen, before each decision
//   ActionSet choices(View, Question) const   for solvers: it always picks evenly among these
//   static constexpr bool kImagines = true    it needs an `Imaginable` game
template <class A, class View>
concept Agent = std::copyable<A> && std::default_initializable<A> &&
                (requires(A agent, const View& view, const Question& question, Random& random) {
                  { agent.decide(view, question, random) } -> std::convertible_to<Decision>;
                } || requires(A agent, const View& view, const Question& question) {
                  { agent.decide(view, question) } -> std::convertible_to<Decision>;
                });

// Stands in for the game of an agent that plays them all.
struct EveryGame {
  using View = AnyView;
  static constexpr std::string_view kName{};
};

// Thrown by an agent that cannot go on with this game, such as a bot that has crashed.
class Forfeit : public std::runtime_error {
 public:
  // `cause` is a short string literal, by which forfeits are counted.
  Forfeit(const char* cause, const std::string& detail) : std::runtime_error(detail), cause_(cause) {}
  const char* cause() const { return cause_; }

 private:
  const char* cause_;
};

// Thrown by an agent that cannot play any more games, such as a bot that does not start.
class AgentFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An agent of any type in one seat, for game after game.
class AnyAgent {
 public:
  virtual ~AnyAgent() = default;

  // `random` is the seat's strategy stream, here and in `decide`.
  virtual void begin_game(Seat /*seat*/, Random& /*random*/) {}
  virtual Decision decide(const AnyView& view, const Question& question, Random& random) = 0;
  virtual void end_game(const Outcome& /*outcome*/) {}

  virtual bool observes() const { return false; }
  virtual void observe(const TraceEntry& /*entry*/) {}

  // Empty if the agent cannot say.
  virtual ActionSet choices(const AnyView& /*view*/, const Question& /*question*/) const { return {}; }
};

}  // namespace croupier
