// Chance that is dictated, in place of drawn. With it, every way in which a game can go can be listed.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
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
  // If `beyond(count)` is given, it makes the picks past the end.
  explicit Tape(const std::vector<int>& picks = {}, std::function<int(int)> beyond = {});

  [[gnu::cold]] int pick(int count);  // Each outcome is equally likely.
  [[gnu::cold]] int pick(const std::vector<double>& weights);
  [[gnu::cold]] bool flip(double probability);
  int choose(int count);  // This is a seat's choice, which leaves the probability as it is.

  // These describe the picks so far. A pick that has only one outcome is not among them.
  double probability() const { return probability_; }
  std::size_t position() const { return position_; }
  std::vector<int> picks() const;
  double log10_of_outcomes() const;

  // Rewinds to the next sequence of picks, which differs from this one only in the last of its `size`. If
  // there is none, it returns false and leaves the tape empty.
  bool next();
  std::size_t size() const { return nodes_.size(); }

  // Throws std::domain_error, for chance that cannot be listed. The tape keeps the cause, since the exception
  // may not come through a user's code as it was thrown.
  [[noreturn, gnu::cold]] void refuse(const char* cause);
  const char* refusal() const { return refusal_; }  // It is null if there was none.

 private:
  struct Node {
    int taken = 0;
    int count = 0;
  };

  std::vector<Node> nodes_;
  std::function<int(int)> beyond_;
  std::size_t position_ = 0;
  double probability_ = 1;
  const char* refusal_ = nullptr;
};

}  // namespace croupier
