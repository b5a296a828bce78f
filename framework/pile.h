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
  void add_all(const Pile& cards) {
    for (const Card card : cards) add(card);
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
