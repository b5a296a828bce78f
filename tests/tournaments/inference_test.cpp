// Ratings, early stopping and tuning.
#include <numbers>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/tests/support/calibration.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/stats/bradley_terry.h"
#include "croupier/tournaments/tune/tuner.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

TEST(Ratings, TheFitMeetsStiglersJournalCitations) {
  constexpr std::array<std::array<double, 4>, 4> kWins{
      {{0, 730, 498, 221}, {33, 0, 68, 17}, {320, 813, 0, 142}, {284, 276, 325, 0}}};
  std::vector<Contest> contests;
  for (int b = 0; b < 4; ++b) {
    for (int a = 0; a < b; ++a) contests.push_back({{a, b}, {1, 1}, {kWins[a][b], kWins[b][a]}});
  }
  const std::vector<double> logs = fit_strengths(4, contests).logs;
  EXPECT_NEAR(logs[1] - logs[0], -2.949073, 1e-6);
  EXPECT_NEAR(logs[2] - logs[0], -0.479570, 1e-6);
  EXPECT_NEAR(logs[3] - logs[0], 0.268954, 1e-6);
}

TEST(Ratings, AGauntletsAgentsAreRatedThroughTheirCommonOpponent) {
  const std::vector<double> logs =
      fit_strengths(3, {{{0, 1}, {1, 1}, {75, 25}}, {{0, 2}, {1, 1}, {750, 250}}}).logs;
  for (const int other : {1, 2}) EXPECT_NEAR((logs[0] - logs[other]) * 400 / std::numbers::ln10, 191, 0.5);
}

TEST(Ratings, StayFiniteAndSaySoWhenAnAgentWinsOrLosesEverything) {
  const VariantResult result = play("{game: coin, rules: {contested: 0}, seating: fixed, agents: [" +
                                    namer("A", 1, 0) + namer("B", 1, 0) + namer("C", 1, 0) + "]}");
  EXPECT_THAT(result.rating_notes, testing::ElementsAre(HasSubstr("won or lost every game")));
  EXPECT_GT(result.standings[0].rating.low, result.standings[2].rating.high);
  EXPECT_LT(result.standings[0].rating.high - result.standings[2].rating.low, 1e4);
}

TEST(Ratings, ResultsThatGoInACircleAreCalledOut) {
  const std::string agents =
      "games: 1000, agents: [" + namer("A", 1, 0) + namer("B", 1, 1) + namer("C", 1, 2) + "]}";
  const Results circle = results_of("{game: coin, rules: {circle: true}, " + agents);
  EXPECT_THAT(circle.variants[0].cycle, testing::UnorderedElementsAre("A", "B", "C"));
  EXPECT_THAT(variant_warnings(circle), testing::ElementsAre(HasSubstr("One ranking misleads")));
  EXPECT_THAT(play("{game: coin, " + agents).cycle, testing::IsEmpty());
}

TEST(Calibration, RatingIntervalsCoverTheTruth) {
  const std::string agents = "agents: [" + namer("A", 4, 0) + namer("B", 2, 1, 2) + namer("C", 1, 2) + "]";
  const double doubling = 400 * std::log10(2);
  for (const std::string keys : {"games: 60, ", "games: 60, format: gauntlet, ", "games: 90, seats: 3, "}) {
    const auto shares = shares_over_seeds(keys + agents, [&](const VariantResult& result) {
      return std::vector{covers(standing_of(result, "A").rating, doubling),
                         covers(standing_of(result, "B").rating, 0),
                         covers(standing_of(result, "C").rating, -doubling)};
    });
    EXPECT_THAT(shares, testing::Each(testing::AllOf(testing::Ge(0.93), testing::Le(0.99)))) << keys;
  }
}

const std::string kUntilDecided = "stop: {decided: true}, ";

TEST(Calibration, UnderStopTwoEqualAgentsSeldomGetAVerdict) {
  EXPECT_LE(
      false_verdicts(kUntilDecided + "games: 4000, agents: [" + namer("A", 1, 0) + namer("B", 1, 1) + "]"),
      0.05);
}

TEST(Calibration, UnderStopFiveEqualAgentsSeldomGetAVerdict) {
  const std::string five =
      namer("A", 1, 0) + namer("B", 1, 1) + namer("C", 1, 2) + namer("D", 1, 0) + namer("E", 1, 1);
  EXPECT_LE(false_verdicts(kUntilDecided + "games: 400, agents: [" + five + "]"), 0.05);
}

TEST(Calibration, UnderStopEqualAgentsThatRarelyWinSeldomGetAVerdictAndTheirRatesAreCovered) {
  const std::string keys = kUntilDecided + "games: 1500, seats: 5, agents: [" + namer("A", 1, 0) +
                           namer("B", 1, 1) + namer("C", 16, 2, 3) + "]";
  const auto shares = shares_over_seeds(keys, [](const VariantResult& result) {
    return std::vector{result.pairs[0].better.has_value(), !covers(standing_of(result, "A").win_rate, 0.02)};
  });
  EXPECT_THAT(shares, testing::Each(testing::Le(0.05)));
}

// In `coin` the score is 1 for a win, so it is as biased by stopping as a figure can be.
TEST(Calibration, UnderStopScoresRatingsAndChangesAreCovered) {
  const std::string keys = kUntilDecided + "games: 4000, agents: [" + namer("A", 3, 0) + namer("B", 2, 1) +
                           "], sweep: {seed: [1, 2]}";
  const auto shares = shares_over_seeds(keys, [](const VariantResult& result) {
    const Standing& standing = standing_of(result, "A");
    return std::vector{covers(standing.score, 0.6), covers(standing.rating, 200 * std::log10(1.5)),
                       covers(result.metrics[0].mean, 4.5), covers(result.changes[0].difference, 0)};
  });
  EXPECT_THAT(shares, testing::Each(testing::Ge(0.93)));
}

TEST(Stop, ACleanSweepStopsWithin128GamesAndGreedyAgainstRandomWithin1200) {
  const VariantResult sweep =
      play("{game: heart_attack, " + kUntilDecided +
           "agents: [reflex, {name: Asleep, type: reflex, params: {attentiveness: 0}}]}");
  EXPECT_EQ(sweep.standings[0].win_rate.mean, 1);
  EXPECT_LE(sweep.games, 128);
  for (int seed = 1; seed <= 20; ++seed) {
    const VariantResult result =
        play(fmt::format("{{game: uno, seed: {}, {} agents: [greedy, random]}}", seed, kUntilDecided));
    EXPECT_LE(result.games, 1200) << seed;
    EXPECT_EQ(result.pairs[0].better, "greedy");
    EXPECT_EQ(result.matches[0].ended, "decided");
  }
}

TEST(Stop, EachMatchEndsForItsOwnReasonWhateverTheThreads) {
  const std::string yaml = "{game: coin, games: 30000, stop: {decided: true, precision: 5%}, agents: [" +
                           namer("A", 3, 0) + namer("B", 1, 1) + namer("C", 1, 2) + "]}";
  const Results results = results_of(yaml, 1);
  const VariantResult& variant = results.variants[0];
  EXPECT_EQ(endings(variant),
            "2 matches stopped early with a verdict; 1 match stopped early at the precision asked for. "
            "The metrics pool all games, so longer matches weigh more in them.");
  EXPECT_LE(variant.pairs[2].difference.high - variant.pairs[2].difference.mean, 0.05);
  EXPECT_EQ(variant.metrics[0].count, variant.games);
  EXPECT_THAT(variant.rating_notes, testing::IsEmpty());
  // B's short match against A weighs as much as its long one against C.
  const auto rate_in = [&](int match) {
    return std::ranges::find(variant.matches[match].standings, "B", &Standing::agent)->win_rate.mean;
  };
  EXPECT_DOUBLE_EQ(standing_of(variant, "B").win_rate.mean, (rate_in(0) + rate_in(2)) / 2);
  EXPECT_TRUE(results_to_json(results_of(yaml, 7)) == results_to_json(results));
  EXPECT_TRUE(results_to_json(results_of(to_yaml(results.tournament))) == results_to_json(results));
}

TEST(Pairs, AnUndecidedOneSaysHowManyMoreGamesItWouldTake) {
  const Pair pair = play("{game: uno, games: 20, agents: [greedy, random]}").pairs[0];
  ASSERT_EQ(pair.better, std::nullopt);
  const auto [mean, low, high] = pair.difference;
  const double ratio = (mean > 0 ? mean - low : high - mean) / mean;  // The margin is that towards 0.
  EXPECT_NEAR(static_cast<double>(pair.more_games.value()) + 20, 2 * 20 * ratio * ratio,
              0.1 * 2 * 20 * ratio * ratio);
}

TEST(Convergence, EndsAtTheStandingAndPassesThroughWhatAShorterRunFinds) {
  const auto greedy_after = [](const std::string& games) {
    return standing_of(play("{game: uno, agents: [greedy, random], games: " + games + "}"), "greedy");
  };
  const Standing whole = greedy_after("1000");
  EXPECT_EQ(whole.convergence.back().estimate.low, whole.win_rate.low);
  const Look& early = whole.convergence.at(9);
  EXPECT_EQ(early.estimate.low, greedy_after(std::to_string(early.games)).win_rate.low);
}

TEST(GoalKeys, MistakesAreRefusedWithTheirPlace) {
  for (const auto& [keys, message] :
       {std::pair{"stop: {}", "3:7: `stop` needs"},
        {"stop: {precision: 5}", "3:19: precision: \"5\" is out of range"},
        {"expect: [{agent: gredy, better_than: random}]", "3:18: unknown agent \"gredy\"; did you mean"},
        {"expect: [{agent: greedy, not_worse_than: random}]", "3:10: write {agent: A"},
        {"format: gauntlet\nexpect: [{agent: B, better_than: random}]",
         "4:10: \"B\" and \"random\" share no match"},
        {"tune: {agent: greedy, params: {atack: {from: 0, to: 1}}}",
         "3:32: unknown numeric parameter \"atack\""},
        {"tune: {agent: greedy, params: {attack: {from: 0, to: 1e9}}}",
         "3:54: attack: \"1e9\" is out of range"},
        {"tune: {agent: greedy, params: {attack: {from: 1, to: 1}}}", "3:40: `from` must be below `to`"}}) {
    EXPECT_THAT(
        refusal_of(std::string("game: uno\nagents: [greedy, random, {name: B, type: random}]\n") + keys),
        HasSubstr(message));
  }
}

TEST(Tune, FromZeroWeightsGreedyEndsLevelWithTheDefaultsOrBetter) {
  const TournamentFile file = TournamentFile::read(CROUPIER_SOURCE "/tournaments/examples/uno_tune.yaml");
  std::int64_t games = 0;
  const Tuned tuned =
      tune_spec(read_spec(file, {{"tune.budget", "1.5e6", ""}}, registry()),
                {.threads = 2, .on_progress = [&](const Progress& progress) { games = progress.games; }});
  EXPECT_GT(tuned.gain.low, 0.03);
  EXPECT_GT(tuned.best.high, 0.5);
  EXPECT_GE(games, tuned.steps.back().games + 2 * tuned.test_games);
  EXPECT_LE(games, 1'500'000);
}

TEST(Tune, FindsAnIntegersBestValueWhateverTheThreads) {
  const Spec spec = spec_of(
      "{game: coin, agents: [namer, random], tune: {agent: namer, budget: 1e5, params: {strength: {from: 1, "
      "to: 9}}}}");
  const Tuned tuned = tune_spec(spec, {.threads = 1});
  EXPECT_EQ(*tuned.params.find("strength"), Value(9));
  EXPECT_EQ(tune_spec(spec, {.threads = 3}).gain.low, tuned.gain.low);
}

}  // namespace
}  // namespace croupier::test
