// A whole game in sequence form: each seat's information sets and sequences of choices, and what each way of
// ending pays. This form is from von Stengel, "Efficient computation of behavior strategies" (1996).
#pragma once

#include <cstdint>
#include <functional>
#include <ranges>
#include <string>
#include <vector>

#include "croupier/framework/measure.h"
#include "croupier/theory/walk.h"

namespace croupier::theory {

// A seat's own choices so far, numbered by the last of them. The empty sequence is 0.
using Sequence = std::uint32_t;

// An information set. Its choices make the sequences from `first` up to, but not including, `end`.
struct InfoSet {
  Sequence parent = 0;
  Sequence first = 0;
  Sequence end = 0;

  auto sequences() const { return std::views::iota(first, end); }
  int size() const { return static_cast<int>(end - first); }
};

// What it takes to show an information set, or to put an agent into it.
struct Situation {
  Question question;
  std::string news;           // See knowledge.h.
  std::vector<int> picks;     // This tape leads to one of its games,
  int earlier_questions = 0;  // after this many questions to any seat.
};

struct SeatTree {
  std::vector<InfoSet> info_sets;  // Each comes after the one that has its parent.
  std::vector<Situation> situations;
  std::vector<Decision> choices{kPass};  // The last one of each sequence.

  // These two have an item for each game. A payoff is the seat's utility, times the chance of the game's
  // draws.
  std::vector<Sequence> endings;
  std::vector<double> payoffs;
};

struct Tree : Subject {
  std::vector<SeatTree> seats;
  double spread = 0;  // From the lowest utility to the highest.
  bool constant_sum = true;
  bool leaves_out_amounts = false;

  std::int64_t games() const { return std::ssize(seats.front().endings); }
  // Whether best responses in it are those of the game. Partners who deviate together may gain more.
  bool has_all_responses() const { return !leaves_out_amounts && game->team_size() == 1; }
  std::int64_t information_sets() const;  // Those that have a choice.
  // Whether regret minimization is known to approach an equilibrium.
  bool has_one_value() const { return seats.size() == 1 || (seats.size() == 2 && constant_sum); }
};

// Long work calls this often. It may throw, to stop that work.
using OnProgress = std::function<void(std::int64_t done, std::int64_t total)>;

// Lists every game. Utilities are in the measure's units. Throws Unsolvable and Stopped.
Tree build_tree(const Subject& subject, Measure measure, const StopFlag* stop = nullptr,
                const OnProgress& on_progress = {});

}  // namespace croupier::theory
