// UNO's cards.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "croupier/framework/small_set.h"
#include "croupier/framework/value.h"

namespace croupier::uno {

class Color {
 public:
  constexpr Color() = default;
  constexpr explicit Color(int index) : index_(static_cast<Index>(index)) {}

  constexpr int index() const { return static_cast<int>(index_); }
  std::string name() const;
  Value to_value() const { return name(); }
  constexpr bool operator==(const Color&) const = default;

 private:
  enum class Index : std::uint8_t {};
  Index index_{};
};

constexpr Color kRed{0};
constexpr Color kYellow{1};
constexpr Color kGreen{2};
constexpr Color kBlue{3};
constexpr Color kNoColor{4};  // Of the wilds.
inline constexpr std::array kColors{kRed, kYellow, kGreen, kBlue};

// The numbers are the faces 0 to 9.
enum class Face : std::uint8_t { kZero = 0, kSeven = 7, kSkip = 10, kReverse, kDrawTwo, kWild, kWildFour };

constexpr int kFacesPerColor = 13;
constexpr int kKindsOfCard = 54;
constexpr int kDeckSize = 108;

// Identical cards are equal. They are numbered red, yellow, green, blue, each by face, and then the wilds.
class Card {
 public:
  constexpr Card() = default;
  constexpr explicit Card(int index) : index_(static_cast<Index>(index)) {}
  constexpr Card(Color color, Face face) : Card(color.index() * kFacesPerColor + static_cast<int>(face)) {}

  constexpr int index() const { return static_cast<int>(index_); }
  constexpr Color color() const { return Color(index() / kFacesPerColor); }
  constexpr bool is_wild() const { return index() >= 4 * kFacesPerColor; }
  constexpr Face face() const { return kFaces[index()]; }

  // The cards that it makes the next seat draw.
  constexpr int penalty() const {
    return (face() == Face::kDrawTwo ? 2 : 0) + (face() == Face::kWildFour ? 4 : 0);
  }
  constexpr int points() const {
    return is_wild() ? 50 : face() >= Face::kSkip ? 20 : static_cast<int>(face());
  }
  constexpr int copies() const { return is_wild() ? 4 : face() == Face::kZero ? 1 : 2; }

  std::string name() const;  // R5, G-skip, B-reverse, Y+2, wild, wild+4.
  Value to_value() const { return name(); }
  constexpr auto operator<=>(const Card&) const = default;

 private:
  static constexpr std::array<Face, kKindsOfCard> kFaces = [] {
    std::array<Face, kKindsOfCard> faces{};
    for (int i = 0; i < kKindsOfCard; ++i) {
      faces[i] = static_cast<Face>(i % kFacesPerColor + (i >= 4 * kFacesPerColor ? kFacesPerColor : 0));
    }
    return faces;
  }();

  enum class Index : std::uint8_t {};
  Index index_{};
};

using CardSet = SmallSet<Card>;

constexpr Card kWild{52};
constexpr Card kWildFour{53};
constexpr CardSet kAllCards = CardSet::first(kKindsOfCard);

constexpr CardSet cards_of(Color color) {
  return CardSet::from_bits(CardSet::first(kFacesPerColor).bits() << color.index() * kFacesPerColor) &
         kAllCards;
}

constexpr CardSet cards_of(Face face) {
  if (face >= Face::kWild) return {face == Face::kWild ? kWild : kWildFour};
  constexpr CardSet kZeros{Card(kRed, {}), Card(kYellow, {}), Card(kGreen, {}), Card(kBlue, {})};
  return CardSet::from_bits(kZeros.bits() << static_cast<int>(face));
}

constexpr std::array<Card, kDeckSize> kDeck = [] {
  std::array<Card, kDeckSize> deck;
  int size = 0;
  for (const Card card : kAllCards) {
    for (int copy = 0; copy < card.copies(); ++copy) deck[size++] = card;
  }
  return deck;
}();

// Throws InputError for a card that does not exist, or is used more often than the deck holds it.
std::vector<Card> parse_cards(const Value& cards);

}  // namespace croupier::uno
