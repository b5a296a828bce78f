// What happened in one game, as a value. With the game's rules, it gives back every event and every view.
#pragma once

#include <functional>
#include <vector>

#include "croupier/framework/agent.h"

namespace croupier {

// One answer to a question. Passes, and answers that lost a race, are moves too.
struct Move {
  const QuestionKind* kind = nullptr;
  Seat seat;
  Action action;
  bool forced = false;       // The question had no other answer.
  bool by_stand_in = false;  // The seat had forfeited, so this is random play.
  Amount amount = 0;         // It is ignored if the action takes none.
  Duration thinking{};       // The part of the delay that the agent chose. The rest is its reaction.
  Duration delay{};
};

struct History {
  DealKey key{0, 0, 0};
  std::vector<Move> moves{};  // In the order in which they were made.
  std::vector<Fault> faults{};
};

// Whoever follows a game that is retold. Either function may be empty.
struct Audience {
  std::function<void(const TraceEntry&)> on_event{};
  std::function<void(const Question&, const Move&)> on_move{};  // It is called while the question is open.
};

// Plays a finished game again at a table of the same rules, with no agents. Each move is made as soon as its
// question has been asked, as an agent's is.
void retell(const History& history, AnyTable& table, const Audience& audience);

}  // namespace croupier
