// The best five-card poker hand among seven cards. It is computed from bit masks, with no tables of hands.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>

#include "croupier/framework/card.h"
#include "croupier/games/poker/kind.h"

namespace croupier::poker {

// A stronger hand compares greater, and hands that split a pot compare equal.
class Strength {
 public:
  // Each mask has a bit for each rank, with the two lowest and the ace highest.
  constexpr Strength(Kind kind, unsigned made, unsigned kickers = 0)
      : bits_(static_cast<unsigned>(kind) << 2 * kRanks | made << kRanks | kickers) {}

  constexpr explicit Strength(int key) : bits_(static_cast<unsigned>(key)) {}

  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 2 * kRanks); }
  constexpr const char* name() const { return kind() == Kind::kNothing ? "high_card" : name_of(kind()); }
  constexpr int key() const { return static_cast<int>(bits_); }
  constexpr auto operator<=>(const Strength&) const = default;

 private:
  unsigned bits_;
};

// Cards laid out for evaluation: 16 bits for each suit, and within those a bit for each rank.
class Cards {
 public:
  constexpr Cards operator+(Card card) const { return Cards(bits_ | kBits[card.index()]); }
  constexpr Cards operator+(Cards more) const { return Cards(bits_ | more.bits_); }
  constexpr Cards() = default;

  // There are `kSpare` more cards than five, and at most seven. With another number, only the kind is right.
  template <int kSpare = 2>
  constexpr Strength strength() const {
    const auto [c, d, h, s] = std::array{suit(0), suit(1), suit(2), suit(3)};
    if (const unsigned flush = flush_ranks(); flush != 0)
        [[unlikely]] {  // With a flush, seven cards cannot hold a full house.
      const unsigned top = straight_top(flush);
      if (top != 0) return {top == kAce ? Kind::kRoyalFlush : Kind::kStraightFlush, top};
      return {Kind::kFlush, highest_five(flush)};
    }
    const unsigned any = c | d | h | s;
    const unsigned twice = (c & d) | (h & s) | ((c | d) & (h | s));
    const unsigned thrice = (c & d & (h | s)) | (h & s & (c | d));
    if (const unsigned top = straight_top(any); top != 0) [[unlikely]]
      return {Kind::kStraight, top};
    if (thrice != 0) [[unlikely]]
      return with_three_or_more<kSpare>(any, twice, thrice, c & d & h & s);

    // A third pair counts only as a kicker. In each case the spare cards are the lowest of the others.
    const unsigned second = drop_lowest(twice);
    if (drop_lowest(second) != 0) [[unlikely]]
      return {Kind::kTwoPair, second, std::bit_floor(any ^ second)};
    constexpr std::array kByPairs{Kind::kNothing, Kind::kPair, Kind::kTwoPair};
    return {kByPairs[static_cast<int>(twice != 0) + static_cast<int>(second != 0)], twice,
            drop_spare<kSpare>(any ^ twice)};
  }

 private:
  static constexpr unsigned kAce = 1U << (kRanks - 1);
  static constexpr auto kBits = [] {
    std::array<std::uint64_t, kDeckSize> bits{};
    for (const Card card : kStandardDeck)
      bits[card.index()] = 1ULL << (16 * static_cast<int>(card.suit()) + ace_high(card.rank()) - 2);
    return bits;
  }();

  constexpr explicit Cards(std::uint64_t bits) : bits_(bits) {}
  constexpr unsigned suit(int index) const { return bits_ >> 16 * index & 0xFFFF; }
  static constexpr unsigned drop_lowest(unsigned ranks) { return ranks & (ranks - 1); }

  template <int kSpare>
  static constexpr unsigned drop_spare(unsigned ranks) {
    for (int dropped = 0; dropped < kSpare; ++dropped) ranks = drop_lowest(ranks);
    return ranks;
  }

  static constexpr unsigned highest_five(unsigned ranks) {
    while (std::popcount(ranks) > 5) ranks = drop_lowest(ranks);
    return ranks;
  }

  // The ranks of the suit that has five cards or more, or 0. It counts all four suits at once.
  constexpr unsigned flush_ranks() const {
    constexpr std::uint64_t kEach = 0x0001'0001'0001'0001;
    std::uint64_t counts = bits_ - (bits_ >> 1 & 0x5555 * kEach);
    counts = (counts & 0x3333 * kEach) + (counts >> 2 & 0x3333 * kEach);
    counts = (counts + (counts >> 4)) & 0x0F0F * kEach;
    const std::uint64_t five_or_more = (counts + (counts >> 8) + 3 * kEach) & 8 * kEach;
    return five_or_more == 0 ? 0 : suit(std::countr_zero(five_or_more) / 16);
  }

  // The top rank of the highest straight, or 0. An ace may also be the low end of a straight.
  static constexpr unsigned straight_top(unsigned ranks) {
    const unsigned run = ranks << 1 | ranks >> (kRanks - 1);
    return std::bit_floor(run & run >> 1 & run >> 2 & run >> 3 & run >> 4) << 3;
  }

  template <int kSpare>
  static constexpr Strength with_three_or_more(unsigned any, unsigned twice, unsigned thrice, unsigned four) {
    if (four != 0) return {Kind::kFourOfAKind, four, std::bit_floor(any ^ four)};
    const unsigned set = std::bit_floor(thrice);
    if (twice != set) return {Kind::kFullHouse, set, std::bit_floor(twice ^ set)};
    return {Kind::kThreeOfAKind, set, drop_spare<kSpare>(any ^ set)};
  }

  std::uint64_t bits_ = 0;
};

}  // namespace croupier::poker
