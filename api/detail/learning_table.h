// One table of an Environment, with its learners and their opponents.
#pragma once

#include <vector>

#include "croupier/api/environment.h"
#include "croupier/engine/lockstep.h"
#include "croupier/tournaments/play/lineup.h"

namespace croupier::detail {

class LearningTable {
 public:
  // The variant's first entrant gives the learners' reaction and their partners, and the others are the
  // opponents. It must outlive the table.
  LearningTable(const Variant& variant, bool learners_in_all_seats, bool keeps_story);

  void seed(std::uint64_t seed);

  // Draws the seats for the next game, and starts it.
  Lockstep::Lane start();

  // Call this when the game is over, or waits for a learner's choice.
  void rest_at(const std::optional<Question>& question);
  bool allows(std::int64_t action) const;
  void choose(std::int64_t action);

  TablePosition position() const;
  // Deals the game of that position again. Its actions are left to the caller.
  Lockstep::Lane restart(const TablePosition& position);
  std::string story() const;  // As the seat to choose has seen it.

  Seat seat() const { return seat_; }  // The learner that is to choose, or that chose last.
  void observe(Seat seat, Observations& into, int row);

  // The game counts as over only once a learner has taken a step in it.
  bool is_over() const { return !actions_.empty() && driver_.table().over(); }
  bool is_cut_short() const { return is_over() && driver_.table().outcome().ending == Ending::kUnfinished; }
  bool was_illegal() const;
  std::optional<std::string> caution() const;  // It says why, if another agent has forfeited the game.
  double reward(Seat seat) const;              // In the game's measure, where higher is always better.

 private:
  void draw_seats(Random random);

  const AnyGame* game_;
  Measure measure_;
  std::vector<Player> learners_;  // One, or one for each seat.
  Lineup lineup_;                 // The learner's own team, and then the opponents.
  Driver driver_;

  std::uint64_t seed_ = 0;
  std::uint64_t games_ = 0;
  Seat seat_;
  std::optional<Question> question_;
  Choices choice_{.actions = {0}};
  std::vector<std::int64_t> actions_;  // The learners' actions in this game.
  std::unique_ptr<std::vector<TraceEntry>> story_ =
      std::make_unique<std::vector<TraceEntry>>();  // The driver points to it.
};

}  // namespace croupier::detail
