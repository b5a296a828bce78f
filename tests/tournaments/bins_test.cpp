#include <random>

#include <gmock/gmock.h>

#include "croupier/tournaments/stats/metric_summary.h"

namespace croupier {
namespace {

std::vector<Bin> bins_of(const std::vector<std::int64_t>& values, std::int64_t steps_per_unit) {
  MetricTally tally;
  bool whole = true;
  for (const std::int64_t value : values) {
    tally.histogram.add(Rounding(steps_per_unit)(value), 1);
    tally.min.value = std::min(tally.min.value, value);
    tally.max.value = std::max(tally.max.value, value);
    whole = whole && value % steps_per_unit == 0;
  }
  return make_bins({.steps_per_unit = steps_per_unit}, tally, whole);
}

TEST(Bins, EvenlySpreadValuesInAnyStepsGiveAFlatHistogram) {
  struct Steps {
    std::int64_t per_unit, first, step;
  };
  // The tally rounds the times that are not whole seconds, and the counts above 100,000.
  for (const auto [per_unit, first, step] : std::vector<Steps>{{1'000'000, 300'000'000, 3'000'000},
                                                               {1'000'000, 0, 1'500'000},
                                                               {1'000'000, 20'100'000, 700'000},
                                                               {1'000'000, 250'000, 250'000},
                                                               {1, 1, 2},
                                                               {1, -700, 7},
                                                               {1, 90'000, 3'000},
                                                               {100, -1'000, 15}}) {
    for (const int count : {20, 100, 170, 500}) {
      std::vector<std::int64_t> values(count);
      for (int i = 0; i < count; ++i) values[i] = first + i * step;
      const std::vector<Bin> bins = bins_of(values, per_unit);
      ASSERT_THAT(bins.size(), testing::AllOf(testing::Ge(20), testing::Le(81))) << step << " " << count;
      for (std::size_t i = 2; i + 1 < bins.size(); ++i)
        ASSERT_EQ(bins[i].count, bins[1].count) << step << " " << count;
    }
  }
}

TEST(Bins, ValuesWithoutStepsGetARoundWidth) {
  std::mt19937 random(1);
  for (const int count : {2, 3, 10, 100, 10'000}) {
    std::vector<std::int64_t> values{200'000, 380'000};
    while (std::ssize(values) < count)
      values.push_back(200'000 + static_cast<std::int64_t>(random() % 180'000));
    const Bin first = bins_of(values, 1'000).front();
    EXPECT_EQ(first.high - first.low, 5) << count;
  }
}

}  // namespace
}  // namespace croupier
