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
constexpr Color kNoColor{4};  // The color of the wild cards.
inline constexpr std::array kColors{kRed, kYellow, kGreen, kBlue};

// The values 0 to 9 stand for the number cards.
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
  constexpr Color color() const { return kTraits[index()].color; }
  constexpr bool is_wild() const { return index() >= 4 * kFacesPerColor; }
  constexpr Face face() const { return kTraits[index()].face; }

  // How many cards it makes the next seat draw.
  constexpr int penalty() const { return kTraits[index()].penalty; }
  constexpr int points() const { return kTraits[index()].points; }
  constexpr int copies() const { return is_wild() ? 4 : face() == Face::kZero ? 1 : 2; }

  std::string name() const;  // Such as R5, G-skip, B-reverse, Y+2, wild, wild+4.
  Value to_value() const { return name(); }
  constexpr auto operator<=>(const Card&) const = default;

 private:
  struct Traits {
    Color color;
    Face face;
    std::uint8_t penalty;
    std::uint8_t points;
  };
  static constexpr std::array<Traits, kKindsOfCard> kTraits = [] {
    std::array<Traits, kKindsOfCard> all{};
    for (int i = 0; i < kKindsOfCard; ++i) {
      Traits& card = all[i];
      card.color = Color(i / kFacesPerColor);
      card.face = static_cast<Face>(i % kFacesPerColor + (card.color == kNoColor ? kFacesPerColor : 0));
      card.penalty = card.face == Face::kDrawTwo ? 2 : card.face == Face::kWildFour ? 4 : 0;
      card.points = card.color == kNoColor ? 50 : card.face >= Face::kSkip ? 20 : static_cast<int>(card.face);
    }
    return all;
  }();

  enum class Index : std::uint8_t {};
  Index index_{};
};

using CardSet = SmallSet<Card>;

constexpr Card kWild{52};
constexpr Card kWildFour{53};
constexpr CardSet kAllCards = CardSet::first(kKindsOfCard);

namespace detail {
template <std::size_t kGroups, class GroupOf>
constexpr std::array<CardSet, kGroups> group_cards(GroupOf group_of) {
  std::array<CardSet, kGroups> groups{};
  for (const Card card : kAllCards) groups[group_of(card)].insert(card);
  return groups;
}
inline constexpr auto kByColor = group_cards<5>([](Card card) { return card.color().index(); });
inline constexpr auto kByFace = group_cards<15>([](Card card) { return static_cast<int>(card.face()); });
}  // namespace detail

constexpr CardSet cards_of(Color color) { return detail::kByColor[color.index()]; }
constexpr CardSet cards_of(Face face) { return detail::kByFace[static_cast<int>(face)]; }

constexpr std::array<Card, kDeckSize> kDeck = [] {
  std::array<Card, kDeckSize> deck;
  int size = 0;
  for (const Card card : kAllCards) {
    for (int copy = 0; copy < card.copies(); ++copy) deck[size++] = card;
  }
  return deck;
}();

// Throws InputError for a card that does not exist, or is used more often than that many decks hold it.
std::vector<Card> parse_cards(const Value& cards, int decks = 1);

}  // namespace croupier::uno
