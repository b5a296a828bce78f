// Up to 64 cards in a fixed order. They are taken from the front and added at the back, as in a face-down
// hand.
#pragma once

#include <array>
#include <cassert>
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

  Card operator[](int position) const { return cards_[(begin_ + position) % kCapacity]; }
  Card& operator[](int position) { return cards_[(begin_ + position) % kCapacity]; }
  Card back() const { return (*this)[size() - 1]; }
  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, size()}; }

  Card take() {
    assert(!empty());
    return cards_[begin_++ % kCapacity];
  }
  void add(Card card) {
    assert(end_ - begin_ < kCapacity);
    cards_[end_++ % kCapacity] = card;
  }
  void add_all(const Pile& cards) {
    for (const Card card : cards) add(card);
  }
  void clear() { begin_ = end_ = 0; }

 private:
  // A ring buffer. `begin_` and `end_` only grow, and are taken modulo the capacity.
  std::array<Card, kCapacity> cards_{};
  std::uint32_t begin_ = 0;
  std::uint32_t end_ = 0;
};

}  // namespace croupier
