// Chance that is dictated, in place of drawn. With it, every way in which a game can go can be listed.
#pragma once

#include <cstddef>
#include <vector>

namespace croupier {

// A `Random` that holds a tape takes its picks from there. Past its end, the tape notes how many outcomes
// there were, and gives the first. `next` then moves on as an odometer does:
//
//   do {
//     table.start(DealKey(tape));  // This deal has the chance tape.probability().
//   } while (tape.next());
class Tape {
 public:
  explicit Tape(const std::vector<int>& picks = {});

  [[gnu::cold]] int pick(int count);  // Each outcome is equally likely.
  [[gnu::cold]] bool flip(double probability);

  double probability() const { return probability_; }  // Of the picks so far.

  // Rewinds to the next sequence of picks. If there is none, it returns false and leaves the tape empty.
  bool next();

  // Throws std::domain_error, for chance that has too many outcomes to list.
  [[noreturn, gnu::cold]] static void refuse(const char* draw);

 private:
  struct Node {
    int taken = 0;
    int count = 0;
  };

  int take(int count);

  std::vector<Node> nodes_;
  std::size_t position_ = 0;
  double probability_ = 1;
};

}  // namespace croupier
