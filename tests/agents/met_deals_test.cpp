#include "croupier/agents/external/met_deals.h"

#include <gtest/gtest.h>

namespace croupier::test {
namespace {

using external::MetDeals;

TEST(MetDeals, NoDealIsEverForgotten) {
  Random random(1);
  MetDeals met;
  std::vector<DealId> played;
  while (played.size() < 3 * MetDeals::kKnownExactly) {
    const DealId deal{random() % 3, std::ssize(played) + random.below(100)};
    if (!met.may_contain(deal)) met.add(played.emplace_back(deal));
  }
  for (const DealId deal : played) ASSERT_TRUE(met.may_contain(deal)) << deal.number;
}

TEST(MetDeals, GapsAmongTheLatestDealsAndOtherSeriesStayFree) {
  constexpr std::int64_t kEnd = 4 * MetDeals::kKnownExactly;
  MetDeals met;
  for (std::int64_t number = 0; number < kEnd; number += 2) met.add({1, number});
  EXPECT_FALSE(met.may_contain({1, kEnd / 2 + 1}));
  EXPECT_FALSE(met.may_contain({2, 0}));
  EXPECT_TRUE(met.may_contain({1, 1}));
}

}  // namespace
}  // namespace croupier::test
