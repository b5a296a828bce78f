#include "croupier/games/uno/rules.h"

#include <fmt/format.h>

#include "croupier/framework/error.h"

namespace croupier::uno {
namespace {

// Five cards stay in the stock, so that one of them is no wild draw four and can be turned up.
constexpr int kMostDealt = kDeckSize - 5;

}  // namespace

void Rules::declare(Options& options) {
  options.add("hand_size", hand_size, {1, kMostDealt / 2}, "cards dealt to each seat");
  options.add("draw_time", draw_time, {{}, std::chrono::hours(1)}, "time that each card drawn takes");
  options.add(
      "wild_four", wild_four, {"free", "strict", "challenge"},
      "a wild draw four is playable at any time, only without the color, or at the risk of a challenge");
  options.add("play_drawn", play_drawn, "a playable card just drawn is played at once");
  options.add("draw_skips", draw_skips, "a seat that takes a draw penalty also loses its turn");
  options.add("stacking", stacking, "a draw card must be answered with its like, and the penalty adds up");
  options.add("draw_to_match", draw_to_match, "draw until a card is playable");
  options.add("voluntary_draw", voluntary_draw, "a seat may draw though it could play, and keep the card");
  options.add("seven_zero", seven_zero, "a 7 swaps hands with a chosen seat; a 0 passes all hands on");
  options.add("jump_in", jump_in, "a card identical to the top card may be played out of turn");
  options.add("uno_call", uno_call, "a seat down to one card must call before it is caught, or draw two");
  options.add("target_score", target_score, {1, 100'000}, "play hands until a seat has this many points");
  options.add("max_turns", max_turns, {1, 1'000'000}, "a hand that needs more leaves the game unfinished");
  options.add_custom(
      "deck", "a list of cards", [this] { return Value::list_of(deck); },
      [this](const Value& value) { deck = parse_cards(value); },
      "cards on top of the first hand's deck, in order; the rest are shuffled below");
}

void Rules::check(int seats) const {
  if (seats * hand_size > kMostDealt) {
    throw RuleError("hand_size", fmt::format("{} seats with {} cards each need {}, but only {} can be dealt",
                                             seats, hand_size, seats * hand_size, kMostDealt));
  }
}

}  // namespace croupier::uno
