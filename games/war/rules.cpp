#include "croupier/games/war/rules.h"

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"

namespace croupier::war {

void Rules::declare(Options& options) {
  options.add("face_down", face_down, {0, 10}, "cards laid face down in each round of a war");
  options.add("ace", ace, {"low", "high"}, "whether the ace is the lowest or the highest card");
  options.add("short_war", short_war, {"yield", "lose", "last_card", "draw"},
              "a seat that cannot pay for a war leaves it, loses its cards too, fights with its last card, "
              "or ends the game in a draw");
  options.add("concede", concede, "before each round of a war, a seat may leave it and keep its hand");
  options.add_custom(
      "starting_hands", "a list of cards for each seat, or none",
      [this] {
        Value::List hands;
        for (const std::vector<Card>& hand : starting_hands) hands.push_back(Value::list_of(hand));
        return hands.empty() ? Value() : hands;
      },
      [this](const Value& value) {
        const Value::List hands = is_none(value) ? Value::List{} : value.list();
        for (const Value& hand : hands) {
          if (hand.list().empty()) throw InputError(hand.place(), "each seat needs at least one card");
        }
        starting_hands = parse_hands(hands, Suits::kDoNotMatter);
      },
      "the hands, top card first, in place of the deal");
  options.add("shuffle_hands", shuffle_hands, "shuffle each of the starting hands before each deal");
  options.add("flip_time", flip_time, {{}, std::chrono::hours(1)}, "time that one round of cards takes");
  options.add("max_turns", max_turns, {1, 10'000'000},
              "a game that needs more turns than this ends unfinished");
  options.add("winnings", winnings, {"under", "side_pile"},
              "pots go under the hand, or aside until the hand runs out");
  add_deck_option(options, deck, Suits::kDoNotMatter);
}

void Rules::check(int seats) const {
  if (starting_hands.empty() || std::ssize(starting_hands) == seats) return;
  throw RuleError("starting_hands", fmt::format("there are {} seats, so give {} hands, not {}", seats, seats,
                                                starting_hands.size()));
}

}  // namespace croupier::war
