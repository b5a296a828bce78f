#include "croupier/games/holdem/rules.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"

namespace croupier::holdem {
namespace {

constexpr Range<Chips> kChips{1, 100'000'000};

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

void Rules::declare(Options& options) {
  options.add("betting", betting, {"no_limit", "limit"},
              "a raise may be of any size, or of a fixed one with at most four bets in a round");
  options.add("small_blind", small_blind, {0, kChips.max}, "chips that the small blind posts");
  options.add("big_blind", big_blind, kChips, "chips that the big blind posts");
  options.add("stack", stack, kChips, "each seat's chips at the start of every hand");
  options.add_custom(
      "stacks", "a number for each seat, or none",
      [this] { return stacks.empty() ? Value() : Value::list_of(stacks); },
      [this](const Value& value) { stacks = read_stacks(value); },
      "the seats' own chips, in place of `stack`");
  options.add("hands", hands, {1, 100'000}, "hands in one game; the button moves on with each");
  add_deck_option(options, deck, Suits::kMatter);
}

void Rules::check(int seats) const {
  if (small_blind > big_blind)
    throw RuleError("small_blind", fmt::format("{} is above the big blind of {}", small_blind, big_blind));
  if (!stacks.empty() && std::ssize(stacks) != seats)
    throw RuleError("stacks",
                    fmt::format("there are {0} seats, so give {0} stacks, not {1}", seats, stacks.size()));
  const Chips least = stacks.empty() ? stack : std::ranges::min(stacks);
  if (least < big_blind)
    throw RuleError(stacks.empty() ? "stack" : "stacks",
                    fmt::format("{} is below the big blind of {}", least, big_blind));
}

}  // namespace croupier::holdem
