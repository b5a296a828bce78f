#include "croupier/games/blackjack/rules.h"

#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/games/blackjack/shoe.h"

namespace croupier::blackjack {
namespace {

// Reads 1.5 or 3:2.
Cents read_payout(const Value& value) {
  const std::string text = value.text();
  const std::size_t colon = text.find(':');
  const double chips = colon == std::string::npos
                           ? read_number(value)
                           : read_number(text.substr(0, colon)) / read_number(text.substr(colon + 1));
  const bool whole_cents = std::abs(chips * kChip - std::round(chips * kChip)) < 1e-6;
  if (chips >= 0 && chips <= 10 && whole_cents) return std::llround(chips * kChip);
  throw InputError(value.place(),
                   quote(text) + " is not from 0 to 10 in steps of 0.01; write it as 1.5, 3:2 or 6:5");
}

}  // namespace

void Rules::declare(Options& options) {
  options.add("decks", decks, {1, kMostDecks}, "decks in the shoe");
  options.add("soft_17", soft_17, {"stand", "hit"}, "what the dealer does on a soft 17");
  options.add_custom(
      "blackjack_pays", "a number such as 1.5, or odds such as 6:5",
      [this] { return in_chips(blackjack_pays); },
      [this](const Value& value) { blackjack_pays = read_payout(value); },
      "chips that a blackjack wins for each chip bet");
  options.add("double_after_split", double_after_split, "a hand that comes from a split may be doubled");
  options.add("max_hands", max_hands, {1, kMostHands}, "the most hands that a seat may make by splitting");
  options.add("resplit_aces", resplit_aces, "aces may be split again, up to `max_hands`");
  options.add("hit_split_aces", hit_split_aces, "a split ace may take more cards, but may not be doubled");
  options.add("double_on", double_on, {"any", "9_to_11", "10_to_11"},
              "any two cards may be doubled, or only those hard totals");
  options.add("hole_card", hole_card, "the dealer takes a second card at once, and checks for blackjack");
  options.add("surrender", surrender, "as its first decision, a seat may give up half its bet");
  options.add("penetration", penetration, {0, 1},
              "the shoe is shuffled before a round once this share is dealt");
  options.add("rounds", rounds, {1, 1'000'000}, "rounds in one game");
  options.add("bet", bet, {1, 100'000}, "the least bet, in chips");
  options.add("max_bet", max_bet, {1, 100'000},
              "if this is above `bet`, the seat chooses its bet for each round");
  options.add("chips", chips, {1, 1'000'000'000}, "starting chips; a seat that cannot cover the bet stops");
  add_deck_option(options, deck, Suits::kDoNotMatter, &decks);
}

void Rules::check(int /*seats*/) const {
  if (highest_bet() < bet)
    throw RuleError("max_bet", fmt::format("{} is below the bet of {}", highest_bet(), bet));
  if (chips && *chips < bet)
    throw RuleError("chips", fmt::format("{} do not cover the bet of {}", *chips, bet));
}

}  // namespace croupier::blackjack
