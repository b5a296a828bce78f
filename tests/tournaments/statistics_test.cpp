#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "croupier/tests/support/calibration.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/changes.h"
#include "croupier/tournaments/stats/intervals.h"
#include "croupier/tournaments/stats/metric_summary.h"
#include "croupier/tournaments/stats/strata.h"

namespace croupier::test {
namespace {

void expect_bounds(const Estimate& estimate, double low, double high, double tolerance) {
  EXPECT_NEAR(estimate.low, low, tolerance);
  EXPECT_NEAR(estimate.high, high, tolerance);
}

TEST(Intervals, WilsonMeetsTheReferenceValues) {
  expect_bounds(wilson(81.0 / 263, 263, 0.05), 0.2553, 0.3662, 5e-5);
  expect_bounds(wilson(0, 20, 0.05), 0, 0.1611, 5e-5);
  expect_bounds(wilson(1, 6, 0.05), std::pow(0.05, 1 / 6.0), 1, 5e-5);  // The exact bound is below 0.6097.
  expect_bounds(wilson(1.0 / 29, 29, 0.05), 1 - std::pow(0.95, 1 / 29.0), 0.1718, 5e-5);
}

TEST(Intervals, TheConfidenceSequenceMeetsTheReferenceValues) {
  const auto sequence = [](std::int64_t n, double sum, double squares) {
    const double mean = sum / static_cast<double>(n);
    return estimate_sequence(std::vector<Stratum>{{n, mean, squares - sum * mean, {0, 1}}}, 0.05);
  };
  expect_bounds(sequence(1000, 550, 550), 0.488754, 0.611246, 5e-7);
  expect_bounds(sequence(10000, 5200, 3900), 0.507188, 0.532812, 5e-7);
}

TEST(Intervals, ACleanSweepHasAFiniteIntervalOfSomeWidth) {
  for (const int games : {1, 2, 20, 5000}) {
    const VariantResult result = play(fmt::format(
        "{{game: coin, rules: {{contested: 0}}, seating: fixed, games: {}, agents: [namer, random]}}",
        games));
    for (const Estimate& estimate : {result.standings[0].win_rate, result.pairs[0].difference}) {
      EXPECT_EQ(estimate.high, 1);
      EXPECT_LT(estimate.low, 1 - 1.0 / games / 2);
      EXPECT_GE(estimate.low, -1);
    }
  }
}

TEST(Sums, SpreadSurvivesAHugeOffset) {
  Sums sums;
  for (const std::int64_t offset : {-1, 0, 1}) sums.add(1'000'000'000'000'000 + offset);
  EXPECT_EQ(scatter(3, sums.sum, sums.sum, sums.squares), 2);
}

RC_GTEST_PROP(Histogram, RoundingKeepsWholeValuesAndMovesOthersByUnderATenthOfAPercent,
              (std::int32_t ticks)) {
  const Rounding rounding(kTicksPerSecond);
  const std::int64_t whole = ticks % 100'001 * kTicksPerSecond;
  RC_ASSERT(rounding(whole) == whole);
  RC_ASSERT(std::abs(rounding(ticks) - ticks) * 1000 <= std::abs(std::int64_t{ticks}));
}

TEST(MetricSummary, GivesTheSampleSpreadAndExactQuantiles) {
  MetricTally tally{.deals = 100, .min = {99'001}, .max = {99'100}};
  for (std::int64_t value = 99'001; value <= 99'100; ++value) {
    tally.total.add(value);
    tally.weight.add(1);
    tally.product += value;
    tally.histogram.add(Rounding(1)(value), 1);
  }
  const MetricSummary summary = summarize({}, tally, 100, nullptr, 0.05);
  EXPECT_NEAR(summary.sd, 29.011492, 1e-6);
  EXPECT_NEAR(summary.skewness, 0, 1e-9);
  // Student's margin, and the 3.6217% of deals that a run of 100 can miss, at the extremes seen.
  const double margin = std::hypot(5.756509, 0.036217 * 49.5);
  expect_bounds(summary.mean, 99'050.5 - margin, 99'050.5 + margin, 1e-5);
  EXPECT_THAT((std::array{summary.median, summary.p90, summary.p99}),
              testing::ElementsAre(99'050, 99'090, 99'099));
}

TEST(MetricSummary, AMetricThatNeverVariedStillHasAnIntervalOfSomeWidth) {
  const Estimate mean =
      metric_of(play("{game: heart_attack, games: 40, agents: [reflex]}").metrics, "false_slaps").mean;
  expect_bounds(mean, 0, 1 - std::pow(0.025, 1 / 40.0), 1e-9);
}

TEST(Figures, ShowNoMoreDigitsThanTheIntervalSupports) {
  EXPECT_EQ(show_estimate({0.625512, 0.6192, 0.6318}, Style::kPercent), "62.6% ± 0.6");
  EXPECT_EQ(show_estimate({4471.3, 4409, 4533.6}, Style::kPlain), "4,471 ± 62");
  EXPECT_EQ(show_estimate({1, 0.839, 1}, Style::kPercent), "100% (84% to 100%)");
  EXPECT_EQ(show_estimate({}, Style::kPercent), "n/a");
}

TEST(Figures, ShowEnoughDigitsToTellWhetherTheIntervalLeavesOutZero) {
  EXPECT_EQ(show_estimate({0.052, 0.003, 0.101}, Style::kPoints), "5.2 ± 4.9");
  EXPECT_EQ(show_estimate({-5.2, -10.36, -0.04}, Style::kPlain), "-5.20 ± 5.16");
  EXPECT_EQ(show_interval({5.2, 0.3, 10.1}, Style::kPlain), "0.3 to 10.1");
  EXPECT_EQ(show_estimate({5, 0.3, 10.5}, Style::kPlain), "5.0 (0.3 to 10.5)");
  EXPECT_EQ(show_estimate({4.8, -0.3, 9.9}, Style::kPlain), "5 ± 5");
}

void expect_coverage(const std::string& keys, double wins, double difference, double first_seat) {
  const auto shares = shares_over_seeds(keys, [&](const VariantResult& result) {
    return std::vector{covers(standing_of(result, "A").win_rate, wins),
                       covers(result.pairs[0].difference, difference),
                       covers(result.seats[0].win_rate, first_seat), covers(result.metrics[0].mean, 4.5)};
  });
  EXPECT_THAT(shares, testing::Each(testing::Ge(0.93))) << keys;
}

TEST(Calibration, IntervalsCoverTheTruthInSmallTournaments) {
  for (const char* games : {"40", "400"}) {
    expect_coverage(fmt::format("games: {}, agents: [{}]", games, namer("A", 3, 0) + namer("B", 2, 1)), 0.6,
                    0.2, 0.5);
  }
  expect_coverage("games: 100, agents: [" + namer("A", 19, 0) + namer("B", 1, 1) + "]", 0.95, 0.9, 0.5);
}

TEST(Calibration, IntervalsCoverTheTruthWithCopiesAndOverSeveralMatches) {
  expect_coverage("games: 200, seats: 4, agents: [" + namer("A", 2, 0) + namer("B", 1, 1, 3) + "]", 0.4, 0.2,
                  0.25);
  expect_coverage("games: 60, agents: [" + namer("A", 3, 0) + namer("B", 1, 1) + namer("C", 3, 2) + "]",
                  0.625, 0.5, 0.5);
}

TEST(Calibration, IntervalsCoverTheTruthForAgentsThatDifferInOnePercentOfDeals) {
  for (const char* games : {"200", "600", "2000"}) {
    expect_coverage(fmt::format("games: {}, rules: {{contested: 1%}}, agents: [{}]", games,
                                namer("A", 19, 0) + namer("B", 1, 1)),
                    0.5045, 0.009, 0.995);
  }
}

// The shares of runs that cover the change in A's win rate, and that in `ticket`, which has none. The changes
// share a third of the 5%, so each interval is first scaled to the width that it would have alone.
std::vector<double> change_coverage(const std::string& keys, const char* changed, double truth) {
  return shares_over_seeds(
      keys + ", variants: {X: {}, Y: {" + changed + "}}", [&](const VariantResult& result) {
        const auto alone = [&](const char* agent, const char* figure) {
          const double verdicts = 3 * static_cast<double>(result.changes.size());
          return rescaled(find_change(result, agent, figure)->difference, 0.05 / verdicts, 0.05);
        };
        return std::vector{covers(alone("A", "win_rate"), truth), covers(alone("", "ticket"), 0)};
      });
}

TEST(Calibration, ChangesBetweenVariantsCoverTheTruthAndAreNoWiderThanThatNeeds) {
  const auto about_95 = testing::AllOf(testing::Ge(0.93), testing::Le(0.985));
  const std::string two = namer("A", 3, 0) + namer("B", 2, 1);
  EXPECT_THAT(
      change_coverage("games: 600, agents: [" + two + "]", "agents.A.params.strength: 4", 4 / 6.0 - 0.6)[0],
      about_95);
  EXPECT_THAT(change_coverage("games: 1200, agents: [" + two + namer("C", 3, 2) + "]",
                              "agents.B.params.strength: 3", -0.05)[0],
              about_95);
  EXPECT_THAT(change_coverage("games: 200, agents: [" + two + "]", "seed: 2, games: 500", 0),
              testing::Each(about_95));
}

TEST(Calibration, ChangesCoverTheTruthForVariantsThatDifferInOnePercentOfDeals) {
  const std::string keys = "rules: {contested: 1%}, agents: [" + namer("A", 19, 0) + namer("B", 1, 1) + "]";
  for (const char* games : {"40", "200", "1000"})
    EXPECT_GE(change_coverage(keys + ", games: " + games, "agents.A.params.strength: 1", -0.0045)[0], 0.93);
}

// 5% of 1,000 runs has a standard error of 0.7%.
constexpr double kAboutFivePercent = 0.065;

TEST(Calibration, EqualAgentsThatChooseDifferentlySeldomGetAVerdict) {
  const std::string two = namer("A", 1, 0) + namer("B", 1, 1);
  const double share = false_verdicts("games: 400, agents: [" + two + "]");
  EXPECT_LE(share, kAboutFivePercent);
  EXPECT_GT(share, 0.01) << "the agents must really differ from deal to deal";
  EXPECT_LE(false_verdicts("games: 200, agents: [" + two + namer("C", 1, 2) + "]"), kAboutFivePercent);
  EXPECT_LE(false_verdicts("games: 2000, rules: {contested: 1%}, agents: [" + two + "]"), kAboutFivePercent);
}

TEST(Calibration, ThePairsChangesAndClaimsOfManyVariantsHoldJointly) {
  const auto claims = [](const Results& results) {
    bool any = std::ranges::any_of(results.expectations, &ExpectationResult::met);
    for (const VariantResult& variant : results.variants) {
      for (const Pair& pair : variant.pairs) any |= pair.better.has_value();
      for (const Change& change : variant.changes) any |= !covers(change.difference, 0);
    }
    return std::vector{any};
  };
  const std::string keys =
      "sweep: {seed: {from: 1, to: 8}}, expect: [{agent: A, better_than: B}], agents: [" + namer("A", 1, 0) +
      namer("B", 1, 1) + "], ";
  for (const char* length : {"games: 40", "games: 600", "games: 300, stop: {decided: true}"})
    EXPECT_LE(shares_over_seeds(keys + length, claims, "coin", 400)[0], 0.05) << length;
}

}  // namespace
}  // namespace croupier::test
