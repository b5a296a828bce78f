// The options of blackjack.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/options.h"
#include "croupier/games/casino/chips.h"

namespace croupier::blackjack {

using casino::Cents;
using casino::in_chips;
using casino::kChip;

constexpr int kMostHands = 4;

enum class Soft17 : std::uint8_t { kStand, kHit };
enum class DoubleOn : std::uint8_t { kAny, k9To11, k10To11 };

struct Rules {
  int decks = 6;
  Soft17 soft_17 = Soft17::kStand;
  Cents blackjack_pays = 150;  // For each chip bet.
  bool double_after_split = true;
  int max_hands = kMostHands;
  bool surrender = false;
  double penetration = 0.75;
  int rounds = 100;
  int bet = 1;
  std::optional<int> max_bet{};
  std::optional<int> chips{};
  std::vector<Card> deck{};
  bool resplit_aces = false;
  bool hit_split_aces = false;
  DoubleOn double_on = DoubleOn::kAny;
  bool hole_card = true;

  bool operator==(const Rules&) const = default;

  int highest_bet() const { return max_bet.value_or(bet); }

  void declare(Options& options);
  void check(int seats) const;
};

}  // namespace croupier::blackjack
