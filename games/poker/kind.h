// The kinds of poker hand.
#pragma once

#include <array>
#include <cstdint>

namespace croupier::poker {

// Only video poker has low pairs, which are those below its rule `min_pair`.
enum class Kind : std::uint8_t {
  kNothing,
  kLowPair,
  kPair,
  kTwoPair,
  kThreeOfAKind,
  kStraight,
  kFlush,
  kFullHouse,
  kFourOfAKind,
  kStraightFlush,
  kRoyalFlush,
};
inline constexpr std::array kKindNames{"nothing",         "low_pair",       "pair",       "two_pair",
                                       "three_of_a_kind", "straight",       "flush",      "full_house",
                                       "four_of_a_kind",  "straight_flush", "royal_flush"};
constexpr int kKinds = kKindNames.size();

constexpr const char* name_of(Kind kind) { return kKindNames[static_cast<int>(kind)]; }

}  // namespace croupier::poker
