// UNO cards in no order: a hand, or the discards.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "croupier/games/uno/card.h"

namespace croupier::uno {

// Adding and removing take no branch.
class Hand {
 public:
  int size() const { return tally(kAll); }
  bool empty() const { return counts_ == 0; }
  int count(Color color) const { return tally(color.index()); }
  int count(Card card) const {
    int copies = 0;
    for (const CardSet layer : layers_) copies += layer.contains(card) ? 1 : 0;
    return copies;
  }

  // Each card once, however many copies there are.
  CardSet kinds() const { return layers_[0]; }

  // The color that it holds most of. Ties go to the first of red, yellow, green, blue.
  Color longest_color() const {
    Color longest = kRed;
    for (const Color color : kColors) longest = count(color) > count(longest) ? color : longest;
    return longest;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (const CardSet layer : layers_) {
      for (const Card card : layer) visit(card);
    }
  }

  int points() const {
    int points = 0;
    for_each([&](Card card) { points += card.points(); });
    return points;
  }

  void add(Card card) {
    const CardSet added{card};
    for (std::size_t i = kMostCopies - 1; i > 0; --i) layers_[i] = layers_[i] | (layers_[i - 1] & added);
    layers_[0] = layers_[0] | added;
    counts_ += one_of(card);
  }

  void remove(Card card) {
    assert(kinds().contains(card));
    const CardSet removed{card};
    for (std::size_t i = 0; i + 1 < kMostCopies; ++i) layers_[i] = layers_[i] - (removed - layers_[i + 1]);
    layers_.back() = layers_.back() - removed;
    counts_ -= one_of(card);
  }

  // The names of its cards, sorted.
  Value to_value() const {
    Value::List names;
    for (const Card card : kinds()) names.insert(names.end(), count(card), card);
    return names;
  }

 private:
  static constexpr std::size_t kMostCopies = 4;
  static constexpr int kAll = 5;

  static std::uint64_t one_of(Card card) {
    return std::uint64_t{1} << 8 * card.color().index() | std::uint64_t{1} << 8 * kAll;
  }
  int tally(int byte) const { return static_cast<int>(counts_ >> 8 * byte & 0xFF); }

  std::array<CardSet, kMostCopies> layers_{};  // Layer i has the cards held more than i times.
  std::uint64_t counts_ = 0;                   // A byte for each color, and one for all cards.
};

}  // namespace croupier::uno
