// Up to 64 cards in a fixed order. They are taken from the front and added at the back, as in a face-down
// hand.
#pragma once

#include <array>
#include <cstdint>

#include "croupier/framework/card.h"

namespace croupier {

class Pile {
 public:
  static constexpr std::uint32_t kCapacity = 64;

  class Iterator {
   public:
    Iterator(const Pile& pile, int position) : pile_(&pile), position_(position) {}
    Card operator*() const { return (*pile_)[position_]; }
    Iterator& operator++() {
      ++position_;
      return *this;
    }
    bool operator==(const Iterator& other) const { return position_ == other.position_; }

   private:
    const Pile* pile_;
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
    return cards_[begin_++ % kCapacity];
  }
  void add(Card card) {
    detail::expect(end_ - begin_ < kCapacity, "a card was added to a full pile");
    cards_[end_++ % kCapacity] = card;
  }
  void add(Card first, Card second) {
    const std::uint32_t end = end_;
    detail::expect(end - begin_ < kCapacity - 1, "a card was added to a full pile");
    cards_[end % kCapacity] = first;
    cards_[(end + 1) % kCapacity] = second;
    end_ = end + 2;
  }
  void add_all(const Pile& cards) {
    detail::expect(size() + cards.size() <= static_cast<int>(kCapacity), "cards were added to a full pile");
    const std::uint32_t end = end_;
    const std::uint32_t count = cards.size();
    for (std::uint32_t i = 0; i < count; ++i)
      cards_[(end + i) % kCapacity] = cards.cards_[(cards.begin_ + i) % kCapacity];
    end_ = end + count;
  }
  void clear() { begin_ = end_ = 0; }

 private:
  std::uint32_t slot_of(int position) const {
    detail::expect(detail::is_below(position, size()), "a pile has no card at that position");
    return (begin_ + position) % kCapacity;
  }

  // A ring buffer. `begin_` and `end_` only grow, and are taken modulo the capacity.
  std::array<Card, kCapacity> cards_{};
  std::uint32_t begin_ = 0;
  std::uint32_t end_ = 0;
};

}  // namespace croupier
