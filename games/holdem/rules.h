// The options of Texas hold'em.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/options.h"
#include "croupier/framework/question.h"

namespace croupier::holdem {

using Chips = Amount;

enum class Betting : std::uint8_t { kNoLimit, kLimit, kPotLimit };

// The forced bets of one hand.
struct Stakes {
  Chips small_blind = 0;
  Chips big_blind = 0;
  Chips ante = 0;
  Chips big_blind_ante = 0;

  bool operator==(const Stakes&) const = default;
};

struct Rules {
  Betting betting = Betting::kNoLimit;
  Chips small_blind = 1;
  Chips big_blind = 2;
  Chips stack = 200;
  std::vector<Chips> stacks;
  int hands = 1;
  std::vector<Card> deck;
  Chips ante = 0;
  Chips big_blind_ante = 0;
  bool freezeout = false;
  std::optional<int> blinds_double{};
  int max_hands = 1000;

  Chips stack_of(Seat seat) const { return stacks.empty() ? stack : stacks[seat.index()]; }
  Chips deepest_stack() const { return stacks.empty() ? stack : std::ranges::max(stacks); }

  Stakes stakes_after(int hands_played) const;

  void declare(Options& options);
  void check(int seats) const;
};

}  // namespace croupier::holdem
