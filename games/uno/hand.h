// UNO cards in no order: a hand, or the discards.
#pragma once

#include <array>
#include <cstdint>

#include "croupier/games/uno/card.h"

namespace croupier::uno {

// It keeps counts instead of a list, so that adding or removing a card needs no search and no branch.
class Hand {
 public:
  int size() const { return tally(kAll); }
  bool empty() const { return counts_ == 0; }
  int count(Color color) const { return tally(color.index()); }
  int count(Card card) const {
    return static_cast<int>(copies_[card.index() / 16] >> 4 * (card.index() % 16) & 0xF);
  }

  // The different cards that it holds, ignoring how many copies there are of each.
  CardSet kinds() const { return kinds_; }

  // The color that it holds most of. Ties go to the first of red, yellow, green, blue.
  Color longest_color() const {
    Color longest = kRed;
    for (const Color color : kColors) longest = count(color) > count(longest) ? color : longest;
    return longest;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const Card card : kinds_) {
      for (int copy = count(card); copy > 0; --copy) visit(card);
    }
  }

  int points() const {
    int points = 0;
    for (const Card card : kinds_) points += card.points() * count(card);
    return points;
  }

  void add(Card card) {
    const Unit& unit = kUnits[card.index()];
    copies_[card.index() / 16] += unit.copy;
    counts_ += unit.counts;
    kinds_.insert(card);
  }

  void remove(Card card) {
    croupier::detail::expect(kinds().contains(card), "a card was taken from a hand that lacks it");
    const Unit& unit = kUnits[card.index()];
    const std::uint64_t left = copies_[card.index() / 16] -= unit.copy;
    counts_ -= unit.counts;
    kinds_.erase_if((left & 0xF * unit.copy) == 0, card);
  }

  // The names of its cards, sorted.
  Value to_value() const {
    Value::List names;
    for (const Card card : kinds()) names.insert(names.end(), count(card), card);
    return names;
  }

 private:
  static constexpr int kAll = 5;

  // What one card adds to `copies_` and to `counts_`.
  struct Unit {
    std::uint64_t copy;
    std::uint64_t counts;
  };
  static constexpr std::array<Unit, kKindsOfCard> kUnits = [] {
    std::array<Unit, kKindsOfCard> units{};
    for (const Card card : kAllCards) {
      units[card.index()] = {1ULL << 4 * (card.index() % 16),
                             1ULL << 8 * card.color().index() | 1ULL << 8 * kAll};
    }
    return units;
  }();

  int tally(int byte) const { return static_cast<int>(counts_ >> 8 * byte & 0xFF); }

  CardSet kinds_;
  std::uint64_t counts_ = 0;               // A byte for each color, and one for all cards.
  std::array<std::uint64_t, 4> copies_{};  // Four bits for each card.
};

}  // namespace croupier::uno
