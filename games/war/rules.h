// War's options.
#pragma once

#include <cstdint>
#include <vector>

#include "croupier/framework/card.h"
#include "croupier/framework/options.h"

namespace croupier::war {

enum class Ace : std::uint8_t { kLow, kHigh };
enum class ShortWar : std::uint8_t { kYield, kLose, kLastCard, kDraw };
enum class Winnings : std::uint8_t { kUnder, kSidePile };

struct Rules {
  int face_down = 1;
  Ace ace = Ace::kLow;
  ShortWar short_war = ShortWar::kYield;
  bool concede = false;
  std::vector<std::vector<Card>> starting_hands;
  bool shuffle_hands = false;
  Duration flip_time = std::chrono::seconds(1);
  int max_turns = 100'000;
  std::vector<Card> deck;
  Winnings winnings = Winnings::kUnder;

  void declare(Options& options);
  void check(int seats) const;
};

}  // namespace croupier::war
