// The contract that an agent fulfils. docs/extending.md walks through it.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

#include "croupier/framework/any_table.h"
#include "croupier/framework/measure.h"

namespace croupier {

namespace detail {
template <class T>
concept Reply = std::convertible_to<T, Decision> || std::same_as<T, Chances>;
}  // namespace detail

// An agent is a copyable value that chooses actions. `View` is its game's view, or `AnyView` for an agent
// that plays every game. It needs one member:
//
//   Action decide(const View&, const Question&)
//     Returns one of `question.legal`. To use chance, add a third parameter `Random&`; with any other source
//     of chance, its games cannot be replayed. To spend simulated time thinking, return a `Decision`. To
//     state the chance of each action, return `Chances`.
//
// These members are optional:
//
//   void declare(Options&)
//     Names its parameters, so that `params`, `sweep`, `tune` and `list` know them.
//   void prepare(const Rules&), or void prepare(const AnyGame&)
//     Sets it up for the rules in force. This is called often and on any thread, so share whatever is costly.
//   void play_for(Measure)
//     Tells it what the tournament ranks agents by. This comes after `prepare`.
//   void observe(const TraceEntry&)
//     Gets each event that its seat saw, before its next decision.
//   ActionSet choices(const View&, const Question&) const
//     The actions among which `decide` picks evenly. A game's own solver needs this if `decide` uses chance.
//   static int revision(const Rules&)
//     As `GameInfo::revision`, for corrections to its play.
//   static constexpr bool kImagines = true
//     Says that it can play only `Imaginable` games.
//
// An agent that has `observe`, or whose `decide` is not const, starts each game as a fresh copy.
template <class A, class View>
concept Agent = std::copyable<A> && std::default_initializable<A> &&
                (requires(A agent, const View& view, const Question& question, Random& random) {
                  { agent.decide(view, question, random) } -> detail::Reply;
                } || requires(A agent, const View& view, const Question& question) {
                  { agent.decide(view, question) } -> detail::Reply;
                });

// Register an agent for this "game" if it can play every game.
struct EveryGame {
  using View = AnyView;
  static constexpr std::string_view kName{};
};

// Thrown from `decide` by an agent that cannot go on with this game, such as a bot that has crashed. The seat
// loses, and random play stands in for it, so that the others can finish their game.
class Forfeit : public std::runtime_error {
 public:
  enum class Then : std::uint8_t { kOthersPlayOn, kGameEnds };

  // `cause` must be a short string literal. The results count forfeits by cause.
  Forfeit(const char* cause, const std::string& detail, Then then = Then::kOthersPlayOn)
      : std::runtime_error(detail), cause_(cause), then_(then) {}
  const char* cause() const { return cause_; }
  bool ends_game() const { return then_ == Then::kGameEnds; }

 private:
  const char* cause_;
  Then then_;
};

// The reason why an agent forfeited a game.
struct Fault {
  Seat seat;
  std::string cause;
  std::string detail;
};

// Thrown by an agent that cannot play any more games, such as a bot that does not start.
class AgentFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Games of a tournament get the same cards if they have the same `DealId`.
struct DealId {
  std::uint64_t series = 0;  // It stands for the seed and the match.
  std::int64_t number = 0;

  auto operator<=>(const DealId&) const = default;
};

// An agent of any type. One instance fills one seat at a time, and plays many games.
class AnyAgent {
 public:
  virtual ~AnyAgent() = default;

  virtual void play_for(Measure /*measure*/) {}

  // A bot's seat must know which deal comes next, and how many seats its agent fills in the match's games of
  // that deal.
  virtual void expect_deal(DealId /*deal*/, int /*seats*/) {}

  // In `begin_game` and `decide`, `random` is the stream of chance that belongs to the seat's strategy.
  virtual void begin_game(Seat /*seat*/, Random& /*random*/) {}
  virtual Decision decide(const AnyView& view, const Question& question, Random& random) = 0;
  virtual void end_game(const Outcome& /*outcome*/) {}

  // Whether a decision may depend on anything of the game but its own view and question.
  virtual bool remembers() const { return true; }
  virtual bool observes() const { return false; }
  virtual void observe(const TraceEntry& /*entry*/) {}

  // A copy in the middle of a game, or null if it cannot make one. With it, a person can get its advice.
  virtual std::unique_ptr<AnyAgent> clone() const { return nullptr; }

  // The actions among which `decide` picks evenly. The set is empty if the agent cannot say.
  virtual ActionSet choices(const AnyView& /*view*/, const Question& /*question*/) const { return {}; }
};

}  // namespace croupier
