// The agents at one table, each with its reaction model and its own random streams.
#pragma once

#include <span>
#include <utility>

#include "croupier/framework/agent.h"
#include "croupier/framework/reaction.h"

namespace croupier::detail {

class Players {
 public:
  // Both outlive the games played.
  void sit(Seat seat, AnyAgent& agent, const Reaction& reaction) {
    players_[seat].agent = &agent;
    players_[seat].reaction = &reaction;
    seated_.insert(seat);
    observers_.erase(seat);
    observers_.insert_if(agent.observes(), seat);
  }

  // Whether the table must trace for them.
  bool observe() const { return !observers_.empty(); }

  void begin_game(const DealKey& key) {
    for (const Seat seat : seated_) {
      Player& player = players_[deciding_ = seat];
      player.strategy = key.stream(Stream::kStrategy, seat);
      if (!player.reaction->is_fixed()) player.reflexes = key.stream(Stream::kReaction, seat);
      player.agent->begin_game(seat, player.strategy);
    }
  }

  // Tells each agent that observes what its seat saw.
  [[gnu::noinline]] void hear(std::span<const TraceEntry> entries) {
    for (const TraceEntry& entry : entries) {
      const SeatSet hearers = observers_ & entry.audience;
      for (const Seat seat : hearers) players_[deciding_ = seat].agent->observe(entry);
    }
  }

  // The agent's action, and the time until it lands. `scale` is the question's reaction scale.
  std::pair<Action, Duration> respond(const AnyTable& table, const Question& question, double scale) {
    deciding_ = question.seat;
    Player& player = players_[question.seat];
    const Decision decision = player.agent->decide(AnyView(table, question.seat), question, player.strategy);
    if (decision.action == kPass) return {kPass, {}};
    Duration reaction = player.reaction->draw(player.reflexes);
    if (scale != 1) {
      reaction = round_to_ticks(static_cast<double>(reaction.count()) * scale);
    }
    return {decision.action, decision.thinking + reaction};
  }

  // The seat whose agent was last called: the one at fault, if that threw.
  Seat deciding() const { return deciding_; }

  void end_game(const Outcome& outcome) {
    for (const Seat seat : seated_) players_[seat].agent->end_game(outcome);
  }

 private:
  struct Player {
    AnyAgent* agent = nullptr;
    const Reaction* reaction = nullptr;
    Random strategy;
    Random reflexes;
  };

  PerSeat<Player> players_;
  SeatSet seated_;
  SeatSet observers_;
  Seat deciding_;
};

}  // namespace croupier::detail
