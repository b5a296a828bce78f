// The kind of a hand of five cards.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "croupier/framework/card.h"
#include "croupier/games/poker/kind.h"

namespace croupier::poker {

constexpr int kHandSize = 5;

// Five cards in the order dealt.
struct Hand {
  std::array<Card, kHandSize> cards;

  constexpr CardSet set() const { return {cards[0], cards[1], cards[2], cards[3], cards[4]}; }
  Value to_value() const { return Value::list_of(cards); }
};

// A CardSet has four bits for each rank, from the ace up. The functions below count all ranks at once.
namespace nibbles {
constexpr std::uint64_t kOnes = 0x1111111111111;

constexpr std::uint64_t counts(CardSet cards) {
  const std::uint64_t halves = cards.bits() - (cards.bits() >> 1 & 5 * kOnes);
  return (halves & 3 * kOnes) + (halves >> 2 & 3 * kOnes);
}
}  // namespace nibbles

constexpr double kAllHands = 2'598'960;  // The hands of five cards that can be dealt.

// `lowest` and every rank above it, with the ace high.
constexpr CardSet cards_from(Rank lowest) {
  const CardSet aces = CardSet::first(kSuits);
  return lowest == Rank::kAce
             ? aces
             : aces | (CardSet::first(kDeckSize) - CardSet::first(Card(lowest, Suit{}).index()));
}

// Those of the cards whose rank appears twice or more.
constexpr CardSet matched(CardSet cards) {
  const std::uint64_t counts = nibbles::counts(cards);
  return cards & CardSet::from_bits(((counts >> 1 | counts >> 2) & nibbles::kOnes) * 0xF);
}

constexpr bool is_suited(CardSet cards) { return (cards - cards_in_suit(cards.front().suit())).empty(); }

// The highest kind that five cards make.
// An ace is high or low in a straight, and straights do not wrap round.
constexpr Kind classify(CardSet cards, Rank min_pair) {
  constexpr std::uint64_t kTenToAce = 0x1111000000001;
  const std::uint64_t counts = nibbles::counts(cards);
  const bool straight = counts == kTenToAce || counts >> std::countr_zero(counts) == 0x11111;
  if (is_suited(cards)) [[unlikely]]
    return !straight ? Kind::kFlush : counts == kTenToAce ? Kind::kRoyalFlush : Kind::kStraightFlush;
  if (straight) [[unlikely]]
    return Kind::kStraight;
  if ((counts & 4 * nibbles::kOnes) != 0) [[unlikely]]
    return Kind::kFourOfAKind;

  constexpr std::array kByMatchedCards{Kind::kNothing,      Kind::kNothing, Kind::kLowPair,
                                       Kind::kThreeOfAKind, Kind::kTwoPair, Kind::kFullHouse};
  const CardSet sets = matched(cards);
  const int size = sets.size();
  const int pays = static_cast<int>(size == 2) & static_cast<int>(!(sets & cards_from(min_pair)).empty());
  return static_cast<Kind>(static_cast<int>(kByMatchedCards[size]) + pays);
}

}  // namespace croupier::poker
