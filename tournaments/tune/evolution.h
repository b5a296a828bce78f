// A search for the highest point of a noisy function on the unit cube.
#pragma once

#include <vector>

#include "croupier/framework/random.h"

namespace croupier {

// Separable natural evolution strategies (Schaul, Glasmachers and Schmidhuber, 2011), a relative of CMA-ES,
// with mirrored samples. It uses only the order of a generation's values, so one wild value cannot throw it.
class Evolution {
 public:
  using Point = std::vector<double>;

  Evolution(Point start, Random random);

  const Point& center() const { return center_; }

  // `count` is even.
  std::vector<Point> propose(int count);

  // Takes the values of the points last proposed.
  void learn(const std::vector<double>& values);

 private:
  Point center_;
  Point spread_;
  std::vector<Point> offsets_;  // In spreads.
  Random random_;
};

}  // namespace croupier
