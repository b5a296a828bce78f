// A blackjack hand, and what its cards count.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "croupier/framework/card.h"

namespace croupier::blackjack {

constexpr int kBlackjack = 21;
constexpr int kAce = 1;
constexpr int kTen = 10;

// An ace counts 1 here, and a picture card 10.
constexpr int value_of(Card card) { return std::min(ace_low(card.rank()), kTen); }

class Hand {
 public:
  std::span<const Card> cards() const { return std::span(cards_).first(size_); }
  int size() const { return size_; }

  bool is_soft() const { return has_ace_ && hard_total_ + 10 <= kBlackjack; }  // An ace counts 11.
  int total() const { return hard_total_ + 10 * static_cast<int>(is_soft()); }
  bool is_bust() const { return hard_total_ > kBlackjack; }
  bool is_blackjack() const { return size_ == 2 && total() == kBlackjack; }  // Unless it comes from a split.
  bool is_pair() const { return size_ == 2 && value_of(cards_[0]) == value_of(cards_[1]); }

  // The hand must count less than 21.
  void add(Card card) {
    cards_[size_++] = card;
    hard_total_ += value_of(card);
    has_ace_ |= value_of(card) == kAce;
  }
  void clear() {
    size_ = hard_total_ = 0;
    has_ace_ = false;
  }

  Value to_value() const { return Value::list_of(cards()); }

 private:
  std::array<Card, kBlackjack> cards_{};
  bool has_ace_ = false;
  int size_ = 0;
  int hard_total_ = 0;
};

}  // namespace croupier::blackjack
