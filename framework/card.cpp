#include "croupier/framework/card.h"

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

constexpr std::string_view kRankLetters = "A23456789TJQK";
constexpr std::array<std::array<std::string_view, 3>, kSuits> kSuitNames{
    {{"C", "♣", "♧"}, {"D", "♦", "♢"}, {"H", "♥", "♡"}, {"S", "♠", "♤"}}};
constexpr std::string_view kEmojiSelector = "\uFE0F";  // Phones type it after a suit.

struct Written {
  Rank rank;
  std::optional<Suit> suit;
};

std::optional<Suit> take_suit(std::string_view& text) {
  if (text.ends_with(kEmojiSelector)) text.remove_suffix(kEmojiSelector.size());
  for (int suit = 0; suit < kSuits; ++suit) {
    for (const std::string_view name : kSuitNames[suit]) {
      if (text.size() > name.size() && same_name(text.substr(text.size() - name.size()), name)) {
        text.remove_suffix(name.size());
        return static_cast<Suit>(suit);
      }
    }
  }
  return std::nullopt;
}

Written read(const Value& value, Suits suits) {
  const std::string text = value.text();
  std::string_view rest = text;
  const std::optional<Suit> suit = take_suit(rest);
  const std::optional<Rank> rank = parse_rank(rest);
  if (!rank) {
    throw InputError(value.place(),
                     fmt::format("there is no card {}; write cards as AS, 10H or 9♥", quote(text)));
  }
  if (!suit && suits == Suits::kMatter) {
    throw InputError(value.place(),
                     fmt::format("the card {} needs a suit, as in {}S", quote(text), rank_name(*rank)));
  }
  return {*rank, suit};
}

Card claim(const Written& card, const Value& value, int decks, std::array<int, kDeckSize>& used) {
  for (int suit = 0; suit < kSuits; ++suit) {
    const Card candidate(card.rank, card.suit.value_or(static_cast<Suit>(suit)));
    if (used[candidate.index()] == decks) continue;
    ++used[candidate.index()];
    return candidate;
  }
  const std::string held = decks > 1   ? std::to_string(card.suit ? decks : kSuits * decks)
                           : card.suit ? "one"
                                       : "four";
  throw InputError(value.place(), fmt::format("the card {} is used too often: the deck has only {}{}",
                                              quote(value.text()), held, card.suit ? "" : " of that rank"));
}

}  // namespace

std::string Card::name() const {
  detail::expect(index() < kDeckSize, "a card's index must be from 0 to 51");
  return rank_name(rank()) + std::string(kSuitNames[static_cast<int>(suit())].front());
}

std::string rank_name(Rank rank) { return {kRankLetters[ace_low(rank) - 1]}; }

std::optional<Rank> parse_rank(std::string_view text) {
  for (int number = 1; number <= kRanks; ++number) {
    const auto rank = static_cast<Rank>(number);
    if (same_name(text, rank_name(rank)) || text == std::to_string(number)) return rank;
  }
  return std::nullopt;
}

std::vector<std::vector<Card>> parse_hands(const Value::List& hands, Suits suits, int decks) {
  std::vector<std::vector<Card>> parsed(hands.size());
  std::array<int, kDeckSize> used{};
  for (const bool suited : {true, false}) {  // Cards with a suit choose first.
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
      const Value::List& cards = hands[hand].list();
      parsed[hand].resize(cards.size());
      for (std::size_t i = 0; i < cards.size(); ++i) {
        const Written card = read(cards[i], suits);
        if (card.suit.has_value() == suited) parsed[hand][i] = claim(card, cards[i], decks, used);
      }
    }
  }
  return parsed;
}

std::vector<Card> parse_cards(const Value& cards, Suits suits, int decks) {
  return parse_hands({cards}, suits, decks).front();
}

void add_deck_option(Options& options, std::vector<Card>& stacked, Suits suits, const int* decks) {
  options.add_custom(
      "deck", "a list of cards", [&stacked] { return Value::list_of(stacked); },
      [&stacked, suits, decks](const Value& value) {
        stacked = parse_cards(value, suits, decks ? *decks : 1);
      },
      "cards on top of the deck, in order; the rest are shuffled below");
}

}  // namespace croupier
