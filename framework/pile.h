// Cards in a fixed order. They are taken from the front and added at the back, as in a face-down hand.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "croupier/framework/card.h"

namespace croupier {

template <std::uint32_t kMost>
class PileOf {
 public:
  static constexpr std::uint32_t kCapacity = kMost;

  class Iterator {
   public:
    Iterator(const PileOf& pile, int position) : pile_(&pile), position_(position) {}
    Card operator*() const { return (*pile_)[position_]; }
    Iterator& operator++() {
      ++position_;
      return *this;
    }
    bool operator==(const Iterator& other) const { return position_ == other.position_; }

   private:
    const PileOf* pile_;
    int position_;
  };

  int size() const { return static_cast<int>(end_ - begin_); }
  bool empty() const { return end_ == begin_; }

  Card operator[](int position) const { return cards_[slot_of(position)]; }
  Card& operator[](int position) { return cards_[slot_of(position)]; }
  Card back() const { return (*this)[size() - 1]; }
  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, size()}; }

  Card take() {
    detail::expect(!empty(), "a card was taken from an empty pile");
    return cards_[begin_++ % kSlots];
  }
  void add(Card card) {
    detail::expect(end_ - begin_ < kCapacity, "a card was added to a full pile");
    cards_[end_++ % kSlots] = card;
  }
  void add(Card first, Card second) {
    const std::uint32_t end = end_;
    detail::expect(end - begin_ < kCapacity - 1, "a card was added to a full pile");
    cards_[end % kSlots] = first;
    cards_[(end + 1) % kSlots] = second;
    end_ = end + 2;
  }
  template <std::uint32_t kOther>
  void add_all(const PileOf<kOther>& cards) {
    detail::expect(size() + cards.size() <= static_cast<int>(kCapacity), "cards were added to a full pile");
    const std::uint32_t end = end_;
    const std::uint32_t count = cards.size();
    for (std::uint32_t i = 0; i < count; ++i) cards_[(end + i) % kSlots] = cards[i];
    end_ = end + count;
  }
  void clear() { begin_ = end_ = 0; }

 private:
  static constexpr std::uint32_t kSlots = std::bit_ceil(kCapacity);

  std::uint32_t slot_of(int position) const {
    detail::expect(detail::is_below(position, size()), "a pile has no card at that position");
    return (begin_ + position) % kSlots;
  }

  // A ring buffer. `begin_` and `end_` only grow, and are taken modulo the number of slots.
  std::array<Card, kSlots> cards_{};
  std::uint32_t begin_ = 0;
  std::uint32_t end_ = 0;
};

using Pile = PileOf<64>;  // Enough for one deck.

}  // namespace croupier
