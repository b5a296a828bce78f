// Numbers the shapes of a hand. Two hands have the same shape if, from the lowest card up, they have the same
// ranks and the same cards share a suit. Every paytable treats them alike.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "croupier/games/video_poker/rules.h"

namespace croupier::video_poker {

constexpr std::size_t kRankChoices = 6188;  // The ways to choose five ranks, with repeats.
constexpr std::size_t kSuitPatterns = 51;   // The ways to split five cards into up to four groups.
constexpr std::size_t kShapes = kRankChoices * kSuitPatterns;

namespace detail {

// What the k-th card from the lowest adds to the number of a choice of ranks: [k][card]. This is the
// combinatorial number system for choices with repeats.
inline constexpr auto kRankSteps = [] {
  std::array<std::array<int, kDeckSize>, kHandSize + 1> steps{};
  for (const Card card : kStandardDeck) {
    for (int k = 1, ways = 1; k <= kHandSize; ++k) {
      ways = ways * (card.index() / kSuits + k - 1) / k;
      steps[k][card.index()] = ways;
    }
  }
  return steps;
}();

// The pattern of five suits, which are given as the digits of a number in base 4.
inline constexpr auto kPatternOfSuits = [] {
  std::array<std::uint8_t, 1 << 2 * kHandSize> patterns{};
  std::uint8_t found = 0;
  for (std::size_t suits = 0; suits < patterns.size(); ++suits) {
    // Renaming the suits in the order in which they appear gives the lowest number with this pattern.
    std::array<int, kSuits> names{-1, -1, -1, -1};
    std::size_t lowest = 0;
    for (int shift = 2 * kHandSize - 2, named = 0; shift >= 0; shift -= 2) {
      int& name = names[(suits >> shift) % kSuits];
      if (name < 0) name = named++;
      lowest = lowest * kSuits + name;
    }
    patterns[suits] = lowest == suits ? found++ : patterns[lowest];
  }
  return patterns;
}();

}  // namespace detail

// The five cards of a hand, from the lowest up.
constexpr std::array<Card, kHandSize> in_order(CardSet hand) {
  auto next = hand.begin();
  return {*next, *++next, *++next, *++next, *++next};
}

// The number of a hand's shape, which is below `kShapes`.
constexpr std::size_t shape_of(CardSet hand) {
  std::size_t ranks = 0;
  std::size_t suits = 0;
  const auto cards = in_order(hand);
#pragma GCC unroll 5
  for (int k = 1; k <= kHandSize; ++k) {
    const std::size_t card = cards[k - 1].index();
    ranks += detail::kRankSteps[k][card];
    suits = suits * kSuits + card % kSuits;
  }
  return detail::kPatternOfSuits[suits] * kRankChoices + ranks;
}

}  // namespace croupier::video_poker
