// UNO's options. The defaults are the way that most people play.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/framework/options.h"
#include "croupier/games/uno/card.h"

namespace croupier::uno {

constexpr int kMostDecks = 2;

enum class WildFour : std::uint8_t { kFree, kStrict, kChallengeable };

struct Rules {
  int hand_size = 7;
  Duration draw_time = std::chrono::seconds(1);
  WildFour wild_four = WildFour::kFree;
  bool play_drawn = true;
  bool draw_skips = true;
  bool stacking = false;
  bool draw_to_match = false;
  bool voluntary_draw = false;
  bool seven_zero = false;
  bool jump_in = false;
  bool uno_call = false;
  std::optional<int> target_score;
  int max_turns = 1000;
  std::vector<Card> deck;
  int decks = 1;
  CardSet without{};  // The cards that are taken out of the deck.
  bool cross_stacking = false;

  int copies(Card card) const { return without.contains(card) ? 0 : decks * card.copies(); }

  void declare(Options& options);
  void check(int seats) const;
};

// The cards of each kind that `without` can name.
Value::Map cards_by_kind();

}  // namespace croupier::uno
