// The agents at one table, each with its reaction model and its own random streams.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "croupier/framework/agent.h"
#include "croupier/framework/reaction.h"

namespace croupier::detail {

// This is the part of the driver that is compiled into each game's event loop.
class Players {
 public:
  using Listener = std::function<void(const TraceEntry&)>;
  using Watcher = std::function<void(const AnyTable&)>;
  // It gets each decision before the table does, with the whole delay after which that will land.
  using OnDecision = std::function<void(const Question&, const Decision&, Duration delay, bool by_stand_in)>;

  // The agent must outlive the games that it plays.
  void sit(Seat seat, AnyAgent& agent, const Reaction& reaction) {
    agents_[seat] = own_[seat] = &agent;
    players_[seat].reaction = reaction;
    seated_.insert(seat);
    observers_.erase(seat);
    observers_.insert_if(agent.observes(), seat);
  }
  void listen(Listener listener) { listener_ = std::move(listener); }
  void watch(Watcher watcher) { watcher_ = std::move(watcher); }
  void overhear(OnDecision on_decision) { on_decision_ = std::move(on_decision); }
  void pause_at(SeatSet seats) { paused_ = seats; }

  Answering answering() const { return {seated_ - paused_, paused_}; }
  bool need_trace() const { return !observers_.empty() || listener_; }
  bool are_overheard() const { return static_cast<bool>(on_decision_); }

  void begin_game(const DealKey& key) {
    key_ = key;
    if (!faults_.empty()) [[unlikely]]
      forget_faults();
    for (const Seat seat : seated_) {
      Seated& player = players_[last_called_ = seat];
      player.strategy = key.stream(Stream::kStrategy, seat);
      if (!player.reaction.is_fixed()) player.reflexes = key.stream(Stream::kReaction, seat);
      between_decisions([&] { agents_[seat]->begin_game(seat, player.strategy); });
    }
  }

  // Gives the listener the table's whole trace, gives each observing agent the entries that its seat saw, and
  // clears the trace. It is cleared even if an agent throws, so that nobody gets an entry twice.
  [[gnu::noinline]] void pass_on_trace(AnyTable& table) {
    const std::span<const TraceEntry> entries = table.trace();
    try {
      for (std::size_t i = 0; listener_ && i < entries.size(); ++i) listener_(entries[i]);
      for (const TraceEntry& entry : entries) {
        for (const Seat seat : (observers_ & entry.audience))
          between_decisions([&] { agents_[last_called_ = seat]->observe(entry); });
      }
    } catch (...) {
      table.clear_trace();
      throw;
    }
    table.clear_trace();
  }

  // With the table's own type, its trace needs no virtual calls.
  template <class Table>
  void after_event(Table& table) {
    if (!watcher_) [[likely]]
      return;
    if (observers_.empty() && listener_) {
      for (const TraceEntry& entry : table.trace()) listener_(entry);
      table.clear_trace();
    } else {
      pass_on_trace(table);
    }
    watcher_(table);
  }

  // Returns the agent's decision, with its reaction time added to its `thinking`. `scale` is the question's
  // reaction scale.
  template <bool kMayBeOverheard = true>
  Decision respond(const AnyTable& table, const Question& question, double scale) {
    last_called_ = question.seat;
    Seated& player = players_[question.seat];
    Decision decision =
        agents_[question.seat]->decide(AnyView(table, question.seat), question, player.strategy);
    Duration delay{};
    if (decision.action != kPass) {
      const Duration reaction = player.reaction.draw(player.reflexes);
      delay = decision.thinking +
              (scale == 1 ? reaction : round_to_ticks(static_cast<double>(reaction.count()) * scale));
    }
    if (kMayBeOverheard && on_decision_) [[unlikely]]
      tell_of(question, decision, delay);
    decision.thinking = delay;
    return decision;
  }

  [[gnu::cold]] void tell_of(const Question& question, Decision decision, Duration delay) const;

  // The seat whose agent was called last. After an exception, this is the agent that threw it.
  Seat last_called() const { return last_called_; }

  // The forfeits of this game so far.
  const std::vector<Fault>& faults() const { return faults_; }

  // Notes that the agent called last has forfeited. `chooser` takes its seat for the rest of the game.
  void stand_in(const Forfeit& forfeit, AnyAgent& chooser);

  void end_game(const Outcome& outcome) {
    for (const Seat seat : seated_) own_[seat]->end_game(outcome);
  }

 private:
  struct Seated {
    Reaction reaction;
    Random strategy;
    Random reflexes;
  };

  // A stand-in can take over only at a question, so any other forfeit ends the game.
  template <class Call>
  static void between_decisions(Call call) {
    try {
      call();
    } catch (const Forfeit& forfeit) {
      throw Forfeit(forfeit.cause(), forfeit.what(), Forfeit::Then::kGameEnds);
    }
  }

  void forget_faults();

  PerSeat<AnyAgent*> own_;
  PerSeat<AnyAgent*> agents_;  // Each is the seat's own, or after a forfeit the stand-in.
  PerSeat<Seated> players_;
  SeatSet seated_;
  SeatSet paused_;
  SeatSet observers_;
  Seat last_called_;
  Listener listener_;
  Watcher watcher_;
  OnDecision on_decision_;
  std::optional<DealKey> key_;
  std::vector<Fault> faults_;
};

}  // namespace croupier::detail
