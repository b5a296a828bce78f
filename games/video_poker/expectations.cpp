#include "croupier/games/video_poker/expectations.h"

#include <algorithm>

#include "croupier/games/casino/shared_cache.h"
#include "croupier/games/video_poker/shape.h"

namespace croupier::video_poker {
namespace {

constexpr std::int64_t kCommonDraws = 7'669'695;  // The least common multiple of kDraws.

}  // namespace

Expectations::Expectations(const Paytable& paytable)
    : paytable_(paytable), table_([&](CardSet hand) { return paytable.pay(hand); }), best_holds_(kShapes) {}

std::shared_ptr<const Expectations> Expectations::of(const Paytable& paytable) {
  return casino::shared<Expectations>(paytable);
}

// Each hold's expectation as an integer, with the hold in the low bits so that one comparison ranks them.
inline std::array<std::int64_t, kHolds> Expectations::scaled(CardSet hand) const {
  std::array<std::int64_t, kHolds> sums = table_.sums_over_draws(hand, paytable_.pay(hand));
  for_each_hold(
      [&](auto hold) { sums[hold] = sums[hold] * (kCommonDraws / kDraws[size_of(hold)] * kHolds) + hold; });
  return sums;
}

[[gnu::flatten, gnu::noinline]] int Expectations::find_best(CardSet hand) const {
  const std::array<std::int64_t, kHolds> values = scaled(hand);
  std::int64_t most = 0;
  for_each_hold([&](auto hold) { most = most < values[hold] ? values[hold] : most; });
  return static_cast<int>(most % kHolds);
}

CardSet Expectations::best(CardSet hand) const {
  std::atomic<std::uint8_t>& known = best_holds_[shape_of(hand)];
  int hold = known.load(std::memory_order_relaxed) - 1;
  if (hold < 0) [[unlikely]] {
    hold = find_best(hand);
    known.store(static_cast<std::uint8_t>(hold + 1), std::memory_order_relaxed);
  }
  return cards_in(hold, hand);
}

std::vector<Expectations::RankedHold> Expectations::ranked(CardSet hand) const {
  std::array<std::int64_t, kHolds> values = scaled(hand);
  std::ranges::sort(values, std::greater());
  std::vector<RankedHold> holds;
  for (const std::int64_t value : values) {
    const std::int64_t expectation = value / kHolds;
    holds.push_back({cards_in(static_cast<int>(value % kHolds), hand),
                     static_cast<double>(expectation) / (kCommonDraws * kChip)});
  }
  return holds;
}

}  // namespace croupier::video_poker
