// Exact sums over all the draws to each of a hand's 32 holds, without going through the draws.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "croupier/games/video_poker/video_poker.h"

namespace croupier::video_poker {

// Calls `visit(cards)` with each of the 2,598,960 hands, its cards' indexes rising.
template <class Visit>
void for_each_hand(Visit visit) {
  for (int e = 4; e < kDeckSize; ++e)
    for (int d = 3; d < e; ++d)
      for (int c = 2; c < d; ++c)
        for (int b = 1; b < c; ++b)
          for (int a = 0; a < b; ++a) visit(Hand{{Card(a), Card(b), Card(c), Card(d), Card(e)}});
}

// The ways to replace the other cards, by the number of cards held.
inline constexpr std::array<std::int64_t, kHandSize + 1> kDraws{1'533'939, 178'365, 16'215, 1081, 47, 1};

// Here a hold has a bit for each of the hand's cards, from the lowest up.
constexpr int size_of(int hold) { return ActionSet::from_bits(hold).size(); }
constexpr CardSet cards_in(int hold, CardSet hand) {
  CardSet held;
  for (const Card card : hand) {
    held.insert_if((hold & 1) != 0, card);
    hold >>= 1;
  }
  return held;
}

// Calls `step(hold)` for each hold in turn, with the loop unrolled and `hold` a constant.
template <class Step>
[[gnu::always_inline]] inline void for_each_hold(Step step) {
  [&]<int... kHold>(std::integer_sequence<int, kHold...>) {
    (step(std::integral_constant<int, kHold>()), ...);
  }(std::make_integer_sequence<int, kHolds>());
}

// For every set of up to four cards, it keeps the sum of `worth` over the hands that hold them. Inclusion and
// exclusion then take out the hands that hold a discard. `Sum` adds, subtracts and divides like an integer.
template <class Sum>
class DrawTable {
 public:
  template <class Worth>
  [[gnu::flatten]] explicit DrawTable(Worth worth) : sums_(kFirstOfSize.back()) {
    for_each_hand([&](const Hand& hand) {
      const Sum own = worth(hand.set());
      const auto slots = slots_of(hand.set());
      for_each_hold([&](auto hold) {
        if constexpr (size_of(hold) == kHandSize - 1) sums_[slots[hold]] += own;
      });
    });
    for (int size = kHandSize - 1; size > 0; --size) pass_down(size);
  }

  // `own` is the worth of the hand itself.
  [[gnu::flatten]] std::array<Sum, kHolds> sums_over_draws(CardSet hand, const Sum& own) const {
    const auto slots = slots_of(hand);
    std::array<Sum, kHolds> sums;
    for_each_hold([&](auto hold) { sums[hold] = hold == kAll ? own : sums_[slots[hold]]; });
    for_each_hold([&]<int kCard>(std::integral_constant<int, kCard>) {
      if constexpr (size_of(kCard) == 1) {
        for_each_hold([&](auto hold) {
          if constexpr ((hold & kCard) == 0) sums[hold] -= sums[hold | kCard];
        });
      }
    });
    return sums;
  }

 private:
  static constexpr int kAll = kHolds - 1;
  static constexpr std::array<int, kHandSize + 1> kFirstOfSize{0, 1, 53, 1379, 23'479, 294'204};

  // [k][n] is n choose k, which numbers the sets of each size.
  static constexpr auto kChoose = [] {
    std::array<std::array<int, kDeckSize>, kHandSize> choose{};
    choose[0].fill(1);
    for (int k = 1; k < kHandSize; ++k) {
      for (int n = 1; n < kDeckSize; ++n) choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
    }
    return choose;
  }();

  // Where each proper subset of the hand is kept.
  static std::array<int, kHolds> slots_of(CardSet hand) {
    std::array<int, kHandSize> cards{};
    auto next = hand.begin();
    for (int& card : cards) {
      card = (*next).index();
      ++next;
    }
    std::array<int, kHolds> slots;
    for_each_hold([&](auto hold) {
      if constexpr (hold == 0 || hold == kAll) {
        slots[hold] = 0;
      } else {
        constexpr int kSize = size_of(hold);
        constexpr int kTop = std::bit_width(unsigned{hold}) - 1;
        slots[hold] = slots[hold - (1 << kTop)] + kFirstOfSize[kSize] - kFirstOfSize[kSize - 1] +
                      kChoose[kSize][cards[kTop]];
      }
    });
    return slots;
  }

  static int slot_of(CardSet cards) {
    int size = 0;
    int number = 0;
    for (const Card card : cards) number += kChoose[++size][card.index()];
    return kFirstOfSize[size] + number;
  }

  // From the sets of `size` to those one smaller.
  // Each hand reaches such a set once for each of its other cards.
  void pass_down(int size) {
    for (std::uint64_t bits = (1U << size) - 1; bits >> kDeckSize == 0;) {
      const CardSet cards = CardSet::from_bits(bits);
      for (const Card card : cards) sums_[slot_of(cards - CardSet{card})] += sums_[slot_of(cards)];
      const std::uint64_t carried = bits + (bits & -bits);  // The next larger word with as many bits.
      bits = carried | (bits ^ carried) >> (std::countr_zero(bits) + 2);
    }
    for (int slot = kFirstOfSize[size - 1]; slot < kFirstOfSize[size]; ++slot)
      sums_[slot] /= kHandSize - size + 1;
  }

  std::vector<Sum> sums_;
};

}  // namespace croupier::video_poker
