#include "croupier/games/uno/rules.h"

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"

namespace croupier::uno {
namespace {

constexpr std::array kRemovable{Face::kSkip, Face::kReverse, Face::kDrawTwo, Face::kWild, Face::kWildFour};
const std::vector<std::string> kRemovableNames{"skip", "reverse", "draw_two", "wild", "wild_four"};

CardSet read_without(const Value& written) {
  CardSet cards;
  if (is_none(written)) return cards;
  for (const Value& kind : written.is_list() ? written.list() : Value::List{written}) {
    const std::string name = same_name(kind.text(), "wild+4") ? "wild_four" : kind.text();
    cards = cards | cards_of(kRemovable[find_name(name, kind.place(), kRemovableNames, "kind of card")]);
  }
  return cards;
}

Value write_without(CardSet cards) {
  Value::List kinds;
  for (std::size_t i = 0; i < kRemovable.size(); ++i) {
    if (!(cards & cards_of(kRemovable[i])).empty()) kinds.emplace_back(kRemovableNames[i]);
  }
  return kinds;
}

}  // namespace

Value::Map cards_by_kind() {
  Value::Map kinds;
  for (std::size_t i = 0; i < kRemovable.size(); ++i)
    kinds.push_back({kRemovableNames[i], Value::list_of(cards_of(kRemovable[i]))});
  return kinds;
}

void Rules::declare(Options& options) {
  options.add("hand_size", hand_size, {1, kMostDecks * kDeckSize / 2}, "cards dealt to each seat");
  options.add("draw_time", draw_time, {{}, std::chrono::hours(1)}, "time that each card drawn takes");
  options.add(
      "wild_four", wild_four, {"free", "strict", "challenge"},
      "a wild draw four is playable at any time, only without the color, or at the risk of a challenge");
  options.add("play_drawn", play_drawn, "a playable card just drawn is played at once");
  options.add("draw_skips", draw_skips, "a seat that takes a draw penalty also loses its turn");
  options.add("stacking", stacking,
              "a seat that holds the same kind of draw card must play it, and passes on the summed penalty");
  options.add("draw_to_match", draw_to_match, "draw until a card is playable");
  options.add("voluntary_draw", voluntary_draw, "a seat may draw though it could play, and keep the card");
  options.add("seven_zero", seven_zero, "a 7 swaps hands with a chosen seat; a 0 passes all hands on");
  options.add("jump_in", jump_in, "a card identical to the top card may be played out of turn");
  options.add("uno_call", uno_call, "a seat down to one card must call before it is caught, or draw two");
  options.add("target_score", target_score, {1, 100'000}, "play hands until a seat has this many points");
  options.add("max_turns", max_turns, {1, 1'000'000}, "a hand that needs more leaves the game unfinished");
  options.add("decks", decks, {1, kMostDecks}, "decks that are shuffled together");
  options.add_custom(
      "without", "a list of skip, reverse, draw_two, wild, wild_four",
      [this] { return write_without(without); },
      [this](const Value& value) { without = read_without(value); }, "kinds of card to take out of the deck");
  options.add("cross_stacking", cross_stacking, "under `stacking`, a wild draw four also goes on a draw two");
  options.add_custom(
      "deck", "a list of cards", [this] { return Value::list_of(deck); },
      [this](const Value& value) { deck = parse_cards(value, decks); },
      "cards on top of the first hand's deck, in order; the rest are shuffled below");
}

void Rules::check(int seats) const {
  // Enough cards stay in the stock that one of them is no wild draw four, and can be turned up.
  int most_dealt = -1;
  for (const Card card : kAllCards - CardSet{kWildFour}) most_dealt += copies(card);
  if (seats * hand_size > most_dealt) {
    throw RuleError(without.empty() ? "hand_size" : "without",
                    fmt::format("{} seats with {} cards each need {}, but only {} can be dealt", seats,
                                hand_size, seats * hand_size, most_dealt));
  }
  for (const Card card : deck) {
    if (without.contains(card))
      throw RuleError("deck", fmt::format("{} is among the cards that `without` takes out", card.name()));
  }
}

}  // namespace croupier::uno
