// A shoe of several decks, with its discards.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "croupier/framework/card.h"
#include "croupier/framework/generator.h"

namespace croupier::blackjack {

constexpr int kMostDecks = 8;

// It is never shuffled as a whole. Each draw picks at random, from a stream of the shoe's own.
class Shoe {
 public:
  int size() const { return size_; }  // With the cards that have been dealt.
  int left() const { return left_; }

  // The cards that were dealt since the shuffle, and those that were not.
  std::span<const Card> dealt() const { return std::span(cards_).subspan(left_, size_ - left_); }
  std::span<const Card> undealt() const { return std::span(cards_).first(left_); }

  // Puts all the cards back. The same chance then deals the same cards, starting with `on_top`.
  void shuffle(int decks, const Generator& chance, std::span<const Card> on_top = {}) {
    size_ = left_ = before_round_ = decks * kDeckSize;
    std::copy_n(kStandardDecks<kMostDecks>.begin(), size_, cards_.begin());
    chance_ = chance;
    for (stacked_ = 0; stacked_ < std::ssize(on_top); ++stacked_) {
      auto* const loose_end = cards_.begin() + left_ - stacked_;
      std::iter_swap(std::find(cards_.begin(), loose_end, on_top[stacked_]), loose_end - 1);
    }
  }

  void begin_round() { before_round_ = left_; }

  Card draw() {
    if (left_ == 0) [[unlikely]]
      refill();
    --left_;
    if (stacked_ > 0) [[unlikely]] {
      --stacked_;
      return cards_[left_];
    }
    std::swap(cards_[chance_.below(left_ + 1)], cards_[left_]);
    return cards_[left_];
  }

  // These two are for imagining. The first puts back a card of this round that lies face down.
  void put_back(Card card) {
    std::iter_swap(std::find(cards_.begin() + left_, cards_.begin() + size_, card), cards_.begin() + left_);
    ++left_;
  }
  void forget_order(const Generator& chance) {
    std::sort(cards_.begin(), cards_.begin() + left_);
    chance_ = chance;
    stacked_ = 0;
  }

 private:
  // Shuffles the discards of earlier rounds back in. The cards on the table stay out.
  void refill() {
    std::rotate(cards_.begin(), cards_.begin() + before_round_, cards_.begin() + size_);
    left_ = size_ - before_round_;
    before_round_ = size_;
    detail::expect(left_ > 0, "one round has used up the whole shoe");
  }

  std::array<Card, kMostDecks * kDeckSize> cards_{};  // Those from `left_` on have been dealt.
  int size_ = 0;
  int left_ = 0;
  int before_round_ = 0;  // What `left_` was when the round began.
  int stacked_ = 0;
  Generator chance_{0};
};

}  // namespace croupier::blackjack
