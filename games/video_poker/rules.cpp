#include "croupier/games/video_poker/rules.h"

#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"

namespace croupier::video_poker {
namespace {

constexpr int kFirstPaid = static_cast<int>(Kind::kPair);
constexpr double kHighestPay = 100'000;

Cents read_pay(const Value& value) {
  const double chips = read_number(value);
  if (chips < 0 || chips > kHighestPay) {
    throw InputError(value.place(),
                     fmt::format("{} is out of range; use 0 to {}", quote(value.text()), kHighestPay));
  }
  const Cents cents = std::llround(chips * kChip);
  if (std::abs(chips * kChip - static_cast<double>(cents)) > 1e-6) {
    throw InputError(value.place(), fmt::format("{} is not in steps of 0.01", quote(value.text())));
  }
  return cents;
}

// "8/5" is short for that full house and flush.
Value spell_out(const Value& value) {
  if (value.is_null() || value.is_map() || value.is_list()) return value;
  const std::string text = value.text();
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) {
    throw InputError(value.place(),
                     quote(text) + " is neither like 8/5 nor like {flush: 5, royal_flush: 250}");
  }
  return Value::Map{{"full_house", text.substr(0, slash)}, {"flush", text.substr(slash + 1)}};
}

void read_paytable(const Value& written, Paytable& paytable) {
  const Value entries = spell_out(written);
  check_keys(entries, {kKindNames.begin() + kFirstPaid, kKindNames.end()}, "kind of hand");
  for (int kind = kFirstPaid; kind < kKinds; ++kind) {
    if (const Value* pay = entries.find(kKindNames[kind])) paytable.pays[kind] = read_pay(*pay);
  }
}

Value write_paytable(const Paytable& paytable) {
  Value::Map entries;
  for (int kind = kFirstPaid; kind < kKinds; ++kind) {
    entries.push_back({kKindNames[kind], in_chips(paytable.pays[kind])});
  }
  return entries;
}

}  // namespace

void Rules::declare(Options& options) {
  options.add_custom(
      "paytable", "pays by kind of hand, or 8/5 for that full house and flush",
      [this] { return write_paytable(paytable); },
      [this](const Value& value) { read_paytable(value, paytable); },
      "chips paid for each chip bet, the stake included");
  options.add_custom(
      "min_pair", "a rank, 2 to A", [this] { return rank_name(paytable.min_pair); },
      [this](const Value& value) {
        const std::optional<Rank> rank = parse_rank(value.text());
        if (!rank)
          throw InputError(value.place(), quote(value.text()) + " is not a rank; use 2 to 10, J, Q, K or A");
        paytable.min_pair = *rank;
      },
      "the lowest pair that pays");
  options.add("hands", hands, {1, 1'000'000}, "hands in one game, each from a fresh shuffle");
  options.add("bet", bet, {1, 1000}, "chips bet on each hand");
  options.add("chips", chips, {1, 1'000'000'000}, "starting chips; a seat that cannot cover the bet stops");
  options.add("max_bet", max_bet, {1, 1000},
              "if this is above `bet`, the seat chooses its bet for each hand");
  options.add("goal", goal, {1, 1'000'000'000}, "with `chips`: a seat quits once it has this many");
  add_deck_option(options, deck, Suits::kMatter);
}

void Rules::check(int /*seats*/) const {
  if (goal && !chips) throw RuleError("goal", "a goal needs `chips` to start from");
  if (goal && chips && *goal <= *chips)
    throw RuleError("goal", fmt::format("{} is not above the {} chips at the start", *goal, *chips));
  if (chips && *chips < bet)
    throw RuleError("chips", fmt::format("{} do not cover the bet of {}", *chips, bet));
}

}  // namespace croupier::video_poker
