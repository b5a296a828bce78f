// The standard deck of 52 cards.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/options.h"
#include "croupier/framework/small_set.h"
#include "croupier/framework/value.h"

namespace croupier {

enum class Rank : std::uint8_t { kAce = 1, k2, k3, k4, k5, k6, k7, k8, k9, kTen, kJack, kQueen, kKing };
enum class Suit : std::uint8_t { kClubs, kDiamonds, kHearts, kSpades };

constexpr int kRanks = 13;
constexpr int kSuits = 4;
constexpr int kDeckSize = kRanks * kSuits;

// The rank's value, from 1 for an ace to 13 for a king.
constexpr int ace_low(Rank rank) { return static_cast<int>(rank); }
// The rank's value, from 2 for a two to 14 for an ace.
constexpr int ace_high(Rank rank) { return rank == Rank::kAce ? kRanks + 1 : ace_low(rank); }

class Card {
 public:
  constexpr Card() = default;
  constexpr explicit Card(int index) : index_(static_cast<Index>(index)) {}
  constexpr Card(Rank rank, Suit suit) : Card((ace_low(rank) - 1) * kSuits + static_cast<int>(suit)) {}

  constexpr int index() const { return static_cast<int>(index_); }  // From 0 to 51, by rank and then suit.
  constexpr Rank rank() const { return static_cast<Rank>(index() / kSuits + 1); }
  constexpr Suit suit() const { return static_cast<Suit>(index() % kSuits); }

  std::string name() const;  // Such as "AS" or "TH".
  Value to_value() const { return name(); }

  constexpr auto operator<=>(const Card&) const = default;

 private:
  enum class Index : std::uint8_t {};
  Index index_{};
};

using CardSet = SmallSet<Card>;

constexpr std::array<Card, kDeckSize> kStandardDeck = [] {
  std::array<Card, kDeckSize> deck;
  for (int i = 0; i < kDeckSize; ++i) deck[i] = Card(i);
  return deck;
}();

// That many standard decks, one after the other, as for `Stock(kStandardDecks<6>)`.
template <std::size_t kDecks>
inline constexpr std::array<Card, kDecks * kDeckSize> kStandardDecks = [] {
  std::array<Card, kDecks * kDeckSize> cards;
  for (std::size_t i = 0; i < cards.size(); ++i) cards[i] = kStandardDeck[i % kDeckSize];
  return cards;
}();

constexpr CardSet cards_in_suit(Suit suit) {
  return CardSet::from_bits(0x1111111111111ULL << static_cast<int>(suit));
}

std::string rank_name(Rank rank);
std::optional<Rank> parse_rank(std::string_view text);  // Accepts A, T, J, Q, K and 1 to 13.

// Whether a card may be written as its rank alone. It then gets a suit that is still free.
enum class Suits : std::uint8_t { kMatter, kDoNotMatter };

// These read cards that are written like AS, 10H, th or 9♥. They throw InputError for a card that does not
// exist, or that is used more often than that many decks hold it.
std::vector<std::vector<Card>> parse_hands(const Value::List& hands, Suits suits, int decks = 1);
std::vector<Card> parse_cards(const Value& cards, Suits suits, int decks = 1);

// Declares the rule `deck`, which stacks the deck for tests and puzzles. With several decks, pass the
// variable of that rule, and declare it first.
void add_deck_option(Options& options, std::vector<Card>& stacked, Suits suits, const int* decks = nullptr);

}  // namespace croupier
