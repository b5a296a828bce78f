// One match's table and agents, ready to play any of its games.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "croupier/tournaments/play/failures.h"
#include "croupier/tournaments/play/lineup.h"
#include "croupier/tournaments/play/meter.h"

namespace croupier {

// What follows a game as it is played. Either function may be empty.
struct Watchers {
  std::function<void(const TraceEntry&)> on_event;
  std::function<void(const AnyTable&)> on_step;  // After the deal, and after each timed event.
};

class MatchTable {
 public:
  // The variant and the flag must outlive the table. It keeps each game's moves if it has a bot, or if the
  // record or a metric needs them.
  MatchTable(const Variant& variant, const Match& match, const StopFlag* stop = nullptr,
             Record record = Record::kNone);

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

  const Variant& variant() const { return *variant_; }
  const Driver& driver() const { return driver_; }
  int side_at(Seat seat) const { return side_at_[seat]; }
  const Member& member_at(Seat seat) const { return lineup_.member_at(seat); }
  // The outcome of the game that has just ended, with the samples of the tournament's own metrics.
  const Outcome& outcome() { return meter_ ? meter_->complete(driver_) : driver_.table().outcome(); }
  const Meter* meter() const { return meter_.get(); }

 private:
  void listen(const std::function<void(const TraceEntry&)>& on_event);

  template <class Play>
  const Outcome& start_and(Play play);

  const Variant* variant_;
  const Match* match_;
  std::unique_ptr<Meter> meter_;        // It is null unless the tournament has metrics of its own.
  Lineup lineup_;                       // It has a team for each position, in the order of the file.
  std::array<int, kMaxSeats> sides_{};  // The side of each team.
  std::vector<int> circle_;
  PerSeat<int> side_at_;
  bool seated_ = false;
  bool has_bot_;
  std::int64_t deal_ = 0;
  DealKey key_{0, 0, 0};
  Driver driver_;
};

}  // namespace croupier
