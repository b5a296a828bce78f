// Sums at the largest values that a tournament file allows.
#include <gtest/gtest.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/stats/strata.h"
#include "croupier/tournaments/store/packing.h"

namespace croupier::test {
namespace {

TEST(Overflow, TheMostDealsOfTheLargestNumbersKeepAnExactSpreadThroughACheckpoint) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  Sums sums;
  sums.add(-kLargest);
  sums.add(2 - kLargest);
  for (int doubling = 0; doubling < 56; ++doubling) sums.merge(Sums(sums));
  BatchTally tally;
  tally.match.seats = {sums};
  const Sums kept = unpack<BatchTally>(pack(tally)).match.seats.at(0);
  // Each of the 2^57 numbers is 1 from their mean.
  EXPECT_EQ(scatter(std::int64_t{1} << 57, kept.sum, kept.sum, kept.squares), 0x1p57);
}

TEST(Overflow, TheHighestPayOnEveryBetAtAFullTableAddsUp) {
  const VariantResult result = play(
      "{game: video_poker, seats: 10, games: 2, reaction: 1h, agents: [stand_pat], rules: {hands: 1e5, bet: "
      "1000, "
      "min_pair: 2, paytable: {pair: 1e5, two_pair: 1e5, three_of_a_kind: 1e5, straight: 1e5, flush: 1e5, "
      "full_house: 1e5, four_of_a_kind: 1e5, straight_flush: 1e5, royal_flush: 1e5}}}");
  // Of the 2,598,960 hands, 1,302,540 hold nothing.
  constexpr double kPaid = 1 - 1'302'540 / 2'598'960.0;
  EXPECT_NEAR(result.standings[0].score.mean / 1e13, kPaid, 0.005);
  EXPECT_EQ(metric_of(result.metrics, "duration").mean.mean, 3600 * 1e5);
}

TEST(Overflow, GamesOfManyYearsAddUp) {
  const VariantResult result = play(
      "{game: uno, seats: 10, games: 10, agents: [random], reaction: 1h, rules: {draw_time: 1h, "
      "target_score: 1e5}}");
  const MetricSummary& duration = metric_of(result.metrics, "duration");
  EXPECT_GT(duration.min, 3600 * metric_of(result.metrics, "turns").min);
  EXPECT_LT(duration.min, duration.mean.mean);
  EXPECT_LT(duration.mean.high, duration.max * 2);
}

}  // namespace
}  // namespace croupier::test
