// A shuffled stock of any kind of card.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "croupier/framework/random.h"

namespace croupier {

// It is never shuffled as a whole: each draw picks at random, so cards that stay in it cost nothing.
template <class CardType, std::size_t kCapacity>
class Stock {
 public:
  Stock() = default;

  // The cards of `on_top` are drawn first, in order. They must be among `cards`.
  explicit Stock(const std::array<CardType, kCapacity>& cards, std::span<const CardType> on_top = {})
      : cards_(cards), size_(kCapacity) {
    stack(on_top);
  }

  // Starts again in the same way, with as many cards as are given.
  void refill(std::span<const CardType> cards, std::span<const CardType> on_top = {}) {
    size_ = static_cast<int>(cards.size());
    stacked_ = 0;
    detail::expect(cards.size() <= kCapacity, "a stock was given more cards than it holds");
    std::ranges::copy(cards, cards_.begin());
    stack(on_top);
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::span<const CardType> cards() const { return {cards_.data(), static_cast<std::size_t>(size_)}; }

  CardType draw(Random& random) {
    detail::expect(!empty(), "a card was drawn from an empty stock");
    if (stacked_ > 0) [[unlikely]] {
      --stacked_;
      return cards_[--size_];
    }
    const int position = random.below(size_);
    return std::exchange(cards_[position], cards_[--size_]);
  }

  // Shuffles the card in, below any that are stacked.
  void put_back(CardType card) {
    detail::expect(detail::is_below(size_, kCapacity), "a card was put back into a full stock");
    int position = size_++;
    for (int i = 0; i < stacked_; ++i, --position) cards_[position] = cards_[position - 1];
    cards_[position] = card;
  }

 private:
  void stack(std::span<const CardType> on_top) {
    for (const CardType card : on_top) {
      const auto loose_end = cards_.begin() + size_ - stacked_++;
      const auto found = std::find(cards_.begin(), loose_end, card);
      detail::expect(found != loose_end, "a card was stacked that the stock does not hold");
      std::iter_swap(found, loose_end - 1);
    }
  }

  std::array<CardType, kCapacity> cards_{};  // The top is at the end.
  int size_ = 0;
  int stacked_ = 0;
};

}  // namespace croupier
