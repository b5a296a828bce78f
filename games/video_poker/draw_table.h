// Exact sums over all the draws to each of a hand's 32 holds, without going through the draws.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "croupier/games/video_poker/shape.h"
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
  const auto cards = in_order(hand);
#pragma GCC unroll 5
  for (int i = 0; i < kHandSize; ++i) held.insert_if((hold >> i & 1) != 0, cards[i]);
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
//
// `worth` must depend only on a hand's ranks and on whether it is a flush. Sets with the same ranks then have
// the same sum, unless just one of them is suited, so the table is small enough for the fastest cache.
template <class Sum>
class DrawTable {
 public:
  template <class Worth>
  explicit DrawTable(Worth worth) : sums_(2 * kFirstOfSize.back()) {
    std::vector<bool> known(sums_.size());
    fill({}, worth, known);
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
  // There are 13 choices of one rank, 91 of two with repeats, 455 of three and 1,820 of four.
  static constexpr std::array<int, kHandSize + 1> kFirstOfSize{0, 1, 14, 105, 560, 2380};

  // What a card adds to the slot of a set, when it is the set's k-th from the lowest: [k][card]. The steps
  // are doubled to leave room for the suited sets.
  static constexpr auto kSteps = [] {
    std::array<std::array<int, kDeckSize>, kHandSize> steps{};
    for (const Card card : kStandardDeck) {
      for (int k = 1; k < kHandSize; ++k)
        steps[k][card.index()] =
            2 * (detail::kRankSteps[k][card.index()] + kFirstOfSize[k] - kFirstOfSize[k - 1]);
    }
    return steps;
  }();

  static int slot_of(CardSet cards) {
    int size = 0;
    int slot = 0;
    for (const Card card : cards) slot += kSteps[++size][card.index()];
    return slot + (size > 1 && is_suited(cards) ? 1 : 0);
  }

  // The same for each proper subset of the hand, with the work shared between them.
  static std::array<int, kHolds> slots_of(CardSet hand) {
    const auto cards = in_order(hand);
    std::array<int, kSuits> of_suit{};
    for (int i = 0; i < kHandSize; ++i) of_suit[cards[i].index() % kSuits] |= 1 << i;
    const std::uint32_t suited =
        kSubsets[of_suit[0]] | kSubsets[of_suit[1]] | kSubsets[of_suit[2]] | kSubsets[of_suit[3]];
    std::array<int, kHolds> slots;
    for_each_hold([&](auto hold) {
      if constexpr (hold == 0 || hold == kAll) {
        slots[hold] = 0;
      } else {
        constexpr int kTop = std::bit_width(unsigned{hold}) - 1;
        slots[hold] = slots[hold - (1 << kTop)] + kSteps[size_of(hold)][cards[kTop].index()];
      }
    });
    for_each_hold([&](auto hold) {
      if constexpr (size_of(hold) > 1) slots[hold] += static_cast<int>(suited >> hold & 1);
    });
    return slots;
  }

  // For each hold, a bit for each hold that it contains.
  static constexpr auto kSubsets = [] {
    std::array<std::uint32_t, kHolds> subsets{};
    for (int whole = 0; whole < kHolds; ++whole) {
      for (int part = 0; part < kHolds; ++part) subsets[whole] |= (part & ~whole) == 0 ? 1U << part : 0;
    }
    return subsets;
  }();

  // Each hand that holds `cards` is reached once through each of its other cards.
  template <class Worth>
  Sum fill(CardSet cards, Worth worth, std::vector<bool>& known) {
    if (cards.size() == kHandSize) return worth(cards);
    const int slot = slot_of(cards);
    if (!known[slot]) {
      for (const Card card : CardSet::first(kDeckSize) - cards)
        sums_[slot] += fill(cards | CardSet{card}, worth, known);
      sums_[slot] /= kHandSize - cards.size();
      known[slot] = true;
    }
    return sums_[slot];
  }

  std::vector<Sum> sums_;
};

}  // namespace croupier::video_poker
