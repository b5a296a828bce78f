// Plays a game question by question, from its own rules and without agents.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "croupier/engine/policy.h"
#include "croupier/framework/any_game.h"
#include "croupier/framework/error.h"

namespace croupier::theory {

// The game has no tree that can be listed.
class Unsolvable : public InputError {
 public:
  Unsolvable(const AnyGame& game, const std::string& cause);
  const std::string& without_advice() const { return refusal_; }

 private:
  explicit Unsolvable(std::string refusal);

  std::string refusal_;
};

// A game, and the time that every answer takes in its tree. Chance orders the answers that are given
// together.
struct Subject {
  const AnyGame* game = nullptr;
  Duration pace{};
};

class Walk {
 public:
  // The game and the flag must outlive it.
  Walk(const Subject& subject, const StopFlag* stop);

  void start(const DealKey& key);
  // Returns nothing once the game is over. Throws Unsolvable if it goes on for too long, and Stopped.
  std::optional<Question> next_question();
  void answer(const Question& question, const Decision& decision) { answer(question, decision, pace_); }
  void answer(const Question& question, const Decision& decision, Duration reaction);

  // Each legal action with each of its amounts. Of a wide range, these are only those that `encode` offers.
  std::vector<Decision> choices(const Question& question);
  bool has_left_out_amounts() const { return left_out_amounts_; }

  // The trace since the seat's last answer. It also has the entries that the seat did not see.
  std::span<const TraceEntry> trace_for(Seat seat) const;
  AnyView view(Seat seat) const { return {*table_, seat}; }
  const AnyTable& table() const { return *table_; }
  int events() const { return events_; }

  // Starts a game on the tape, and calls `play`. Throws Unsolvable if the tape refuses a draw.
  template <class Play>
  void follow(Tape& tape, Play play) {
    try {
      start(DealKey(tape));
      play();
    } catch (const std::exception&) {
      if (tape.refusal() == nullptr) throw;
    }
    if (tape.refusal() != nullptr) throw Unsolvable(*game_, tape.refusal());
  }

 private:
  std::vector<Decision> offered_by_encoding(const Question& question) const;

  const AnyGame* game_;
  Duration pace_;
  Encoding encoding_;
  std::unique_ptr<AnyTable> table_;
  int events_ = 0;
  // Seats that are asked together do not yet see what the others' answers have added to the trace.
  std::size_t visible_ = 0;
  PerSeat<std::size_t> told_;
  bool left_out_amounts_ = false;
};

}  // namespace croupier::theory
