#include "croupier/games/holdem/rules.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"

namespace croupier::holdem {
namespace {

constexpr Range<Chips> kChips{1, 100'000'000};
// The forced bets stop doubling here. It is above any starting stack, and twice it is still an amount.
constexpr std::int64_t kHighestStake = 500'000'000;

std::vector<Chips> read_stacks(const Value& written) {
  std::vector<Chips> stacks;
  for (const Value& stack : is_none(written) ? Value::List{} : written.list()) {
    const std::int64_t chips = read_integer(stack);
    if (chips < kChips.min || chips > kChips.max)
      throw InputError(stack.place(), fmt::format("{} is out of range; use {} to {}", quote(stack.text()),
                                                  kChips.min, kChips.max));
    stacks.push_back(static_cast<Chips>(chips));
  }
  return stacks;
}

}  // namespace

Stakes Rules::stakes_after(int hands_played) const {
  if (!blinds_double) return {small_blind, big_blind, ante, big_blind_ante};
  const auto doubled = [times = std::min(hands_played / *blinds_double, 30)](std::int64_t chips) {
    return static_cast<Chips>(std::min(chips << times, kHighestStake));
  };
  return {doubled(small_blind), doubled(big_blind), doubled(ante), doubled(big_blind_ante)};
}

void Rules::declare(Options& options) {
  options.add("betting", betting, {"no_limit", "limit", "pot_limit"},
              "a raise may be of any size, of a fixed one, or of at most the pot");
  options.add("small_blind", small_blind, {0, kChips.max}, "chips that the small blind posts");
  options.add("big_blind", big_blind, kChips, "chips that the big blind posts");
  options.add("ante", ante, {0, kChips.max}, "chips that each seat pays before the blinds");
  options.add("big_blind_ante", big_blind_ante, {0, kChips.max},
              "chips that the big blind pays for the table");
  options.add("stack", stack, kChips, "each seat's chips at the start of every hand, or of a freezeout");
  options.add_custom(
      "stacks", "a number for each seat, or none",
      [this] { return stacks.empty() ? Value() : Value::list_of(stacks); },
      [this](const Value& value) { stacks = read_stacks(value); },
      "the seats' own chips, in place of `stack`");
  options.add("hands", hands, {1, 100'000}, "hands in one game; the button moves on with each");
  options.add("freezeout", freezeout, "stacks carry over, and the last seat with chips wins");
  options.add("blinds_double", blinds_double, {1, 100'000},
              "in a freezeout, the blinds and antes double after each so many hands");
  options.add("max_hands", max_hands, {1, 100'000}, "a freezeout that needs more is unfinished");
  add_deck_option(options, deck, Suits::kMatter);
}

void Rules::check(int seats) const {
  if (small_blind > big_blind)
    throw RuleError("small_blind", fmt::format("{} is above the big blind of {}", small_blind, big_blind));
  if (!stacks.empty() && std::ssize(stacks) != seats)
    throw RuleError("stacks",
                    fmt::format("there are {0} seats, so give {0} stacks, not {1}", seats, stacks.size()));
  if (freezeout && hands > 1)
    throw RuleError("hands", "a `freezeout` goes on until one seat is left; to cap it, use `max_hands`");
  if (!freezeout && blinds_double)
    throw RuleError("blinds_double", "the blinds rise only in a freezeout; add `freezeout: true`");
  if (!freezeout && max_hands != Rules().max_hands)
    throw RuleError("max_hands", "it caps a freezeout; add `freezeout: true`, or use `hands`");
}

}  // namespace croupier::holdem
