#include "croupier/games/uno/card.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier::uno {
namespace {

Card parse_card(const Value& value) {
  const std::string text = value.text();
  for (const Card card : kAllCards) {
    if (same_name(card.name(), text)) return card;
  }
  throw InputError(
      value.place(),
      fmt::format("there is no card {}; write cards as R5, G-skip, B-reverse, Y+2, wild or wild+4",
                  quote(text)));
}

}  // namespace

std::string Color::name() const { return std::array{"red", "yellow", "green", "blue", "none"}[index()]; }

std::string Card::name() const {
  constexpr std::array kFaceNames{"0", "1", "2",     "3",        "4",  "5",    "6",     "7",
                                  "8", "9", "-skip", "-reverse", "+2", "wild", "wild+4"};
  return std::string(std::array{"R", "Y", "G", "B", ""}[color().index()]) +
         kFaceNames[static_cast<int>(face())];
}

std::vector<Card> parse_cards(const Value& cards, int decks) {
  std::vector<Card> parsed;
  for (const Value& value : cards.list()) {
    const Card card = parse_card(value);
    if (std::ranges::count(parsed, card) == decks * card.copies()) {
      throw InputError(value.place(), fmt::format("the card {} is used too often: the deck has only {}",
                                                  quote(value.text()), decks * card.copies()));
    }
    parsed.push_back(card);
  }
  return parsed;
}

}  // namespace croupier::uno
