// Video poker's options.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "croupier/framework/options.h"
#include "croupier/games/casino/chips.h"
#include "croupier/games/poker/five_cards.h"

namespace croupier::video_poker {

using namespace poker;

using casino::Cents;
using casino::in_chips;
using casino::kChip;

// What a hand pays for each chip bet, the stake included.
struct Paytable {
  std::array<Cents, kKinds> pays{0,   0,   100,  200,  300,   400,
                                 600, 900, 2500, 5000, 80'000};  // 9/6 Jacks or Better.
  Rank min_pair = Rank::kJack;

  Cents pay(Kind kind) const { return pays[static_cast<int>(kind)]; }
  Cents pay(CardSet hand) const { return pay(classify(hand, min_pair)); }
  bool operator==(const Paytable&) const = default;
};

struct Rules {
  Paytable paytable;
  int hands = 1;
  int bet = 1;
  std::optional<int> chips;
  std::vector<Card> deck;
  std::optional<int> max_bet{};
  std::optional<int> goal{};

  int highest_bet() const { return std::max(bet, max_bet.value_or(bet)); }
  Cents bankroll(Cents net) const { return chips.value_or(0) * kChip + net; }
  bool bets_vary() const { return highest_bet() > bet; }

  void declare(Options& options);
  void check(int seats) const;
};

}  // namespace croupier::video_poker
