// What UNO asks a seat, and the actions that answer it.
#pragma once

#include "croupier/framework/question.h"
#include "croupier/games/uno/card.h"

namespace croupier::uno {

constexpr Action kDraw{kKindsOfCard};
constexpr Action kKeep{kKindsOfCard + 1};
constexpr Action kAccept{kKindsOfCard + 2};
constexpr Action kChallenge{kKindsOfCard + 3};
constexpr Action kCall{kKindsOfCard + 4};
constexpr Action kCatch{kKindsOfCard + 5};

constexpr Action play(Card card) { return Action(card.index()); }
constexpr ActionSet play_any(CardSet cards) { return ActionSet::from_bits(cards.bits()); }
constexpr Action name_color(Color color) { return Action(color.index()); }
constexpr Action swap_with(Seat seat) { return Action(seat.index()); }

// The cards that a question lets the seat play. Do not use it for NameColor or Swap.
constexpr CardSet playable(const Question& question) {
  return CardSet::from_bits(question.legal.bits()) & kAllCards;
}

// An answer that plays a card, or takes one of the actions named above.
struct Move : Answer {
  Card card() const { return Card(action.index()); }
  static std::string action_name(Action action) {
    if (action < kDraw) return Card(action.index()).name();
    return std::array{"draw", "keep", "accept", "challenge", "call", "catch"}[action.index() - kDraw.index()];
  }
};

// Play a card, or draw.
struct Turn : Move {
  static constexpr std::string_view kName = "turn";
};

// Play the card just drawn, or keep it.
struct PlayDrawn : Move {
  static constexpr std::string_view kName = "play_drawn";
};

// Stack a card on a draw penalty, accept it, or challenge it.
struct FacePenalty : Move {
  static constexpr std::string_view kName = "penalty";
};

// Play the twin of the top card out of turn, or pass.
struct JumpIn : Move {
  static constexpr std::string_view kName = "jump_in";
};

// Call UNO, or pass.
struct Call : Move {
  static constexpr std::string_view kName = "call";
  static constexpr int kPriority = 1;  // A call beats a catch on the same tick.
};

// Catch a seat that has not called, or pass.
struct Catch : Move {
  static constexpr std::string_view kName = "catch";
};

struct NameColor : Answer {
  static constexpr std::string_view kName = "color";
  Color color() const { return Color(action.index()); }
  static std::string action_name(Action action) { return Color(action.index()).name(); }
};

// Choose whose hand to take after a 7.
struct Swap : Answer {
  static constexpr std::string_view kName = "swap";
  Seat other() const { return Seat(action.index()); }
  static std::string action_name(Action action) { return "seat " + std::to_string(action.index() + 1); }
};

}  // namespace croupier::uno
