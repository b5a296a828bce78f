// The cards at stake in a turn of War, and the orders in which the winner can pick them up.
#pragma once

#include <array>
#include <span>

#include "croupier/framework/pile.h"
#include "croupier/framework/random.h"
#include "croupier/games/war/rules.h"

namespace croupier::war {

enum class Order : std::uint8_t { kShuffle, kHighFirst, kLowFirst, kOwnFirst, kOwnLast, kBySeat };
inline constexpr std::array kOrderNames{"shuffle",   "high_first", "low_first",
                                        "own_first", "own_last",   "by_seat"};

// Each card's strength under each setting of the rule `ace`, from 1 for a low ace to 14 for a high one.
inline constexpr auto kStrengths = [] {
  std::array<std::array<std::uint8_t, 64>, 2> strengths{};
  for (const Card card : kStandardDeck) {
    strengths[static_cast<int>(Ace::kLow)][card.index()] = ace_low(card.rank());
    strengths[static_cast<int>(Ace::kHigh)][card.index()] = ace_high(card.rank());
  }
  return strengths;
}();

constexpr int strength(Card card, Ace ace) { return kStrengths[static_cast<int>(ace)][card.index()]; }

class Pot {
 public:
  struct Laid {
    Card card;
    Seat owner;
  };

  int size() const { return size_; }
  std::span<const Laid> cards() const { return {cards_.data(), static_cast<std::size_t>(size_)}; }
  void add(Card card, Seat owner) { cards_[size_++] = {card, owner}; }

  void move_aside(Pile& pile) {
    for (const Laid& laid : cards()) pile.add(laid.card);
    size_ = 0;
  }

  // Empties the pot under the winner's hand. Cards that the order does not tell apart stay as they were laid.
  void move_under(Pile& hand, Seat winner, Order order, Ace ace, Random& random) {
    if (order != Order::kShuffle) {
      sort(winner, order, ace);
    } else if (size_ == 2) [[likely]] {  // Nearly every pot has two cards.
      const std::uint64_t first = random() >> 63;
      hand.add(cards_[first].card, cards_[1 - first].card);
      size_ = 0;
      return;
    } else {
      random.shuffle(std::span(cards_.data(), size_));
    }
    move_aside(hand);
  }

 private:
  // An insertion sort, which is stable and, unlike std::stable_sort, allocates nothing.
  [[gnu::noinline]] void sort(Seat winner, Order order, Ace ace) {
    const auto key = [&](const Laid& laid) {
      if (order == Order::kHighFirst) return -strength(laid.card, ace);
      if (order == Order::kLowFirst) return strength(laid.card, ace);
      if (order == Order::kBySeat) return laid.owner.index();
      return (laid.owner == winner) == (order == Order::kOwnFirst) ? 0 : 1;
    };
    for (int i = 1; i < size_; ++i) {
      for (int j = i; j > 0 && key(cards_[j]) < key(cards_[j - 1]); --j) std::swap(cards_[j], cards_[j - 1]);
    }
  }

  std::array<Laid, kDeckSize> cards_{};
  int size_ = 0;
};

}  // namespace croupier::war
