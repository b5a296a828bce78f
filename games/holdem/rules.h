// The options of Texas hold'em.
#pragma once

#include <cstdint>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/options.h"
#include "croupier/framework/question.h"

namespace croupier::holdem {

using Chips = Amount;

enum class Betting : std::uint8_t { kNoLimit, kLimit };

struct Rules {
  Betting betting = Betting::kNoLimit;
  Chips small_blind = 1;
  Chips big_blind = 2;
  Chips stack = 200;
  std::vector<Chips> stacks;
  int hands = 1;
  std::vector<Card> deck;

  Chips stack_of(Seat seat) const { return stacks.empty() ? stack : stacks[seat.index()]; }

  void declare(Options& options);
  void check(int seats) const;
};

}  // namespace croupier::holdem
