// The exact expectation of each hold under one paytable.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "croupier/games/video_poker/draw_table.h"

namespace croupier::video_poker {

class Expectations {
 public:
  struct RankedHold {
    CardSet cards;
    double chips = 0;  // Paid on average, for each chip bet.
  };

  explicit Expectations(const Paytable& paytable);

  // It is computed once, and shared between threads.
  static std::shared_ptr<const Expectations> of(const Paytable& paytable);

  // Expectations are compared exactly. Among equal holds, the first of `ranked` is the best.
  CardSet best(CardSet hand) const;
  std::vector<RankedHold> ranked(CardSet hand) const;

 private:
  std::array<std::int64_t, kHolds> scaled(CardSet hand) const;
  int find_best(CardSet hand) const;

  Paytable paytable_;
  DrawTable<Cents> table_;
  // For each shape of hand, its best hold plus 1, or 0 until some thread has needed it.
  mutable std::vector<std::atomic<std::uint8_t>> best_holds_;
};

}  // namespace croupier::video_poker
