// One match's table and agents, ready to play any of its games.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "croupier/framework/driver.h"
#include "croupier/tournaments/run/failures.h"
#include "croupier/tournaments/run/meter.h"
#include "croupier/tournaments/spec/spec.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier {

// Makes the agent for the entrant's seat with that number within its team, counted from 0. The variant's
// game must outlive it.
Player player_for(const Entrant& entrant, int member, const Variant& variant);

// What follows a game as it is played. Either function may be empty.
struct Watchers {
  std::function<void(const TraceEntry&)> on_event;
  std::function<void(const AnyTable&)> on_step;  // After the deal, and after each timed event.
};

class MatchTable {
 public:
  // Puts something between an agent and the table.
  using Wrap = std::function<std::unique_ptr<AnyAgent>(std::unique_ptr<AnyAgent>, const Member&)>;

  // The variant and the flag must outlive the table.
  MatchTable(const Variant& variant, const Match& match, const StopFlag* stop = nullptr,
             const Wrap& wrap = {});

  // Draws the deal's chance, and the circular order in which the agents sit for it.
  void choose_deal(std::int64_t deal);

  // Seats the agents for one rotation of that deal.
  void choose_rotation(int rotation);

  // Does both, for the game of the match that has this number.
  void choose_game(std::int64_t game) {
    choose_deal(game / match_->rotations);
    choose_rotation(static_cast<int>(game % match_->rotations));
  }

  // These play the chosen game. The outcome is valid until the next one. They throw EntrantFailure if an
  // agent cannot play any more, and Stopped if a slow agent notices the flag.
  const Outcome& play();
  const Outcome& play(const Watchers& watchers);

  // Starts the chosen game, for a caller that plays it on by itself, and passes any PlayerFailure to `blame`.
  Driver& start();
  EntrantFailure blame(const PlayerFailure& failure) const;

  int side_at(Seat seat) const { return sides_[seat]; }
  const Entrant& entrant_at(Seat seat) const {
    return variant_->entrants[match_->sides[side_at(seat)].entrant];
  }
  const AnyTable& table() const { return driver_.table(); }
  // The outcome of the game that has just ended, with the samples of the tournament's own metrics.
  const Outcome& outcome() { return meter_ ? meter_->complete(table().outcome()) : table().outcome(); }
  const Meter* meter() const { return meter_.get(); }
  const std::optional<Fault>& fault() const { return driver_.fault(); }
  const std::vector<Fault>& faults() const { return driver_.faults(); }

 private:
  struct Occupant {
    std::vector<Player> players;  // One for each seat of the position.
    int side = 0;
  };

  struct BotAtTable {
    AnyAgent* agent;
    int seats_in_deal;  // Over all rotations, and with its copies and partners.
  };

  void listen(const std::function<void(const TraceEntry&)>& on_event);

  template <class Play>
  const Outcome& start_and(Play play);

  const Variant* variant_;
  const Match* match_;
  std::unique_ptr<Meter> meter_;     // It is null unless the tournament has metrics of its own.
  std::vector<Occupant> occupants_;  // One for each position, in the order of the file.
  std::vector<BotAtTable> bots_;
  std::vector<int> circle_;
  std::optional<DealKey> key_;
  PerSeat<int> sides_;
  Driver driver_;
};

}  // namespace croupier
