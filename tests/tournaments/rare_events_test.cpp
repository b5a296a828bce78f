// Intervals must cover the truth where it hangs on events that a run sees seldom or never.
#include <cmath>

#include <boost/math/distributions/binomial.hpp>
#include <gmock/gmock.h>

#include "croupier/tests/support/calibration.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/metric_summary.h"

namespace croupier::test {
namespace {

using testing::Each;
using testing::Ge;

// The least coverage over all chances of an event, where `interval_after` gives the interval for that chance
// once so many of the deals have had the event. It sums over the outcomes, so it has no sampling error.
template <class Interval>
double least_coverage(int deals, Interval interval_after) {
  constexpr int kMostHits = 100;
  std::vector<Estimate> intervals;
  for (int hits = 0; hits <= std::min(deals, kMostHits); ++hits) intervals.push_back(interval_after(hits));
  double least = 1;
  for (int step = 0; step < 800; ++step) {
    const double chance = std::min(0.5, 40.0 / deals) * std::pow(0.99, step);
    double coverage = 0;
    for (int hits = 0; hits < std::ssize(intervals); ++hits)
      coverage += covers(intervals[hits], chance) ? pdf(boost::math::binomial(deals, chance), hits) : 0;
    least = std::min(least, coverage);
  }
  return least;
}

// Each deal has two games, and the event comes in both of them or in neither.
Estimate metric_after(Metric::Kind kind, int deals, int hits) {
  MetricTally tally{.deals = deals, .min = {hits == deals ? 1 : 0}, .max = {hits > 0 ? 1 : 0}};
  for (int deal = 0; deal < deals; ++deal) {
    const std::int64_t sample = deal < hits ? 1 : 0;
    tally.total.add(2 * sample);
    tally.weight.add(2);
    tally.product += Wide{4} * sample;
    tally.histogram.add(sample, 2);
  }
  return summarize({.kind = kind}, tally, std::int64_t{2} * deals, nullptr, 0.05).mean;
}

TEST(Calibration, EveryKindOfIntervalCoversAnEventOfAnyRarity) {
  for (const int deals : {5, 20, 3000}) {
    const auto strata = [&](int hits) {
      const double mean = static_cast<double>(hits) / deals;
      return std::vector<Stratum>{{deals, mean, hits * (1 - mean), {0, 1}}};
    };
    EXPECT_THAT(
        (std::array{
            least_coverage(deals, [&](int hits) { return estimate_rate(strata(hits), 0.05); }),
            least_coverage(deals, [&](int hits) { return estimate_mean(strata(hits), 1, 0.05); }),
            least_coverage(deals, [&](int hits) { return metric_after(Metric::Kind::kRate, deals, hits); }),
            least_coverage(deals,
                           [&](int hits) { return metric_after(Metric::Kind::kAmount, deals, hits); })}),
        Each(Ge(0.93)))
        << deals;
  }
}

TEST(Calibration, AStraightFlushInSixThousandHandsIsCovered) {
  constexpr double kInSevenCards = 41'584 / 133'784'560.0;
  const auto claims = [&](const VariantResult& result) {
    return std::vector{covers(find_metric(result, "", "flushes")->mean, 2 * kInSevenCards),
                       covers(find_metric(result, "A", "flushes")->mean, kInSevenCards)};
  };
  EXPECT_THAT(
      shares_over_seeds("games: 6000, agents: {A: caller, B: caller}, metrics: [{name: flushes, event: "
                        "shows, where: {kind: straight_flush}}]",
                        claims, "holdem", 300),
      Each(Ge(0.93)));
}

// The truths are those of `croupier solve`. Without a limit on the hands, a bankroll does not change a
// return.
TEST(Calibration, VideoPokersReturnIsCoveredInShortRuns) {
  const auto claims = [](const VariantResult& result) {
    return std::vector{covers(find_metric(result, "optimal", "return")->mean, 0.995439),
                       covers(find_metric(result, "optimal", "royal_flush")->mean, 1 / 40'390.5)};
  };
  for (const std::string keys :
       {"seats: 1, games: 10", "seats: 1, games: 1000, rules: {max_bet: 5}", "seats: 2, games: 3500",
        "seats: 1, games: 20, rules: {hands: 300, chips: 100}"}) {
    EXPECT_THAT(shares_over_seeds(keys + ", agents: [optimal]", claims, "video_poker", 400), Each(Ge(0.93)))
        << keys;
  }
}

// The truths come from a run that is a thousand times as long or more.
void expect_all_means_covered(const std::string& game, const std::string& keys, int games) {
  const auto means = [](const VariantResult& result) {
    const Standing& standing = standing_of(result, "A");
    std::vector<Estimate> all{standing.score};
    for (const auto* metrics : {&result.metrics, &standing.metrics}) {
      for (const MetricSummary& metric : *metrics) all.push_back(metric.mean);
    }
    return all;
  };
  const auto truths = means(play(fmt::format("{{game: {}, seed: 0, games: 40000, {}}}", game, keys)));
  const auto claims = [&](const VariantResult& result) {
    std::vector<bool> held;
    for (const Estimate& mean : means(result)) held.push_back(covers(mean, truths[held.size()].mean));
    return held;
  };
  EXPECT_THAT(shares_over_seeds(fmt::format("games: {}, {}", games, keys), claims, game), Each(Ge(0.93)))
      << game;
}

TEST(Calibration, SkewedScoresAndMetricsAreCoveredInShortRuns) {
  expect_all_means_covered("uno", "agents: {A: random, B: greedy}", 20);
  expect_all_means_covered("war", "agents: {A: pickup}", 10);
  expect_all_means_covered("blackjack", "seats: 1, rules: {rounds: 1, chips: 100}, agents: {A: basic}", 3);
  expect_all_means_covered("video_poker", "seats: 1, rules: {hands: 30, chips: 14}, agents: {A: keep_made}",
                           40);
}

TEST(Calibration, APairIsCoveredWhereOneAgentWinsNearlyEveryDeal) {
  // Seat 2 wins 1% of the games.
  EXPECT_GE(shares_over_seeds("games: 200, seating: fixed, rules: {contested: 2%}, agents: [" +
                                  namer("A", 1, 0) + namer("B", 1, 1) + "]",
                              [](const VariantResult& result) {
                                return std::vector{covers(result.pairs[0].difference, 0.98)};
                              })[0],
            0.93);
}

TEST(Intervals, InALongRunTheyAreCloseToTheNormalOnes) {
  const VariantResult result = play("{game: video_poker, seats: 1, games: 2e6, agents: [optimal]}");
  const MetricSummary& paid = *find_metric(result, "optimal", "return");
  EXPECT_NEAR((paid.mean.high - paid.mean.low) / (2 * 1.96 * paid.sd / std::sqrt(2e6)), 1, 0.03);
}

}  // namespace
}  // namespace croupier::test
