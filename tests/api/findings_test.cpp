// What the output claims must agree with the figures below it.
#include <gmock/gmock.h>

#include "croupier/api/summary.h"
#include "croupier/tests/support/calibration.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/stats/analysis.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Findings, AGauntletRanksItsAgentsAllowingForTheirOpponents) {
  // A wins 40% against B and 89% against C, so its average is above B's 60%.
  const Results wins = results_of("{game: coin, games: 4000, format: gauntlet, agents: [" + namer("A", 8, 0) +
                                  namer("B", 12, 1) + namer("C", 1, 2) + "]}");
  const VariantResult& variant = wins.variants[0];
  EXPECT_GT(standing_of(variant, "A").win_rate.low, standing_of(variant, "B").win_rate.mean);
  EXPECT_EQ(standing_of(variant, "B").rank, 1);
  EXPECT_THAT(summary(wins),
              AllOf(HasSubstr("B ranks first once its opponents"), HasSubstr("ranked by Elo")));

  const VariantResult scores =
      play("{game: video_poker, games: 3000, format: gauntlet, agents: [keep_made, optimal, random]}");
  EXPECT_TRUE(scores.ranks_adjusted);
  EXPECT_EQ(scores.standings[0].agent, scores.pairs[0].difference.mean < 0 ? "optimal" : "keep_made");
  EXPECT_EQ(scores.standings[2].agent, "random");
}

TEST(Findings, TheHeadlineNamesAnAgentThatBeatsTheLeader) {
  const Results results = results_of("{game: coin, games: 4000, rules: {circle: on}, agents: [" +
                                     namer("A", 3, 0) + namer("B", 2, 1) + namer("C", 2, 2) + "]}");
  EXPECT_THAT(summary(results), testing::ContainsRegex("A leads with [^\n]*, but C beats A by"));
}

TEST(Findings, AnEvenShareIsStatedWhenItIsNotAHalf) {
  for (const std::string agents : {"[{type: greedy, copies: 2}, {type: random, copies: 2}]",
                                   "[greedy, expert, {type: random, copies: 2}]"})
    EXPECT_THAT(summary(results_of("{game: uno, games: 40, seats: 4, agents: " + agents + "}")),
                HasSubstr("even share is 25%"));
}

TEST(Findings, UnfinishedGamesNeverHelpToProveAClaim) {
  const auto claim = [](const std::string& rules) {
    return results_of("{game: uno, games: 2000, agents: [greedy, random], rules: {" + rules +
                      "}, expect: [{agent: random, not_worse_than: greedy, margin: 1%}]}")
        .expectations.at(0);
  };
  EXPECT_FALSE(claim("max_turns: 1").met);
  EXPECT_EQ(claim("max_turns: 1").unfinished, 1);
  EXPECT_FALSE(claim("max_turns: 10").met);
}

TEST(Findings, TheReturnAndTheScoreOfVideoPokerGetOneVerdict) {
  const Results results = results_of(
      "{game: video_poker, seats: 1, games: 300, rules: {hands: 100, bet: 2}, agents: [optimal], "
      "variants: {A: {}, B: {rules.paytable: 8/5}}}");
  const Estimate score = find_change(results.variants[1], "optimal", "score")->difference;
  const Estimate paid = find_change(results.variants[1], "optimal", "return")->difference;
  EXPECT_NEAR(200 * paid.low, score.low, 1e-9);
  EXPECT_NEAR(200 * paid.mean, score.mean, 1e-9);
  EXPECT_NEAR(200 * paid.high, score.high, 1e-9);
}

TEST(Findings, APaytableFromTheFiveCoinColumnGetsAWarning) {
  const auto warned = [](const std::string& paytable) {
    return cautions(results_of(
        "{game: video_poker, games: 2, agents: [stand_pat], rules: {bet: 5, paytable: " + paytable + "}}"));
  };
  EXPECT_THAT(warned("{pair: 5, two_pair: 10, three_of_a_kind: 15, straight: 20, flush: 30, full_house: 45, "
                     "four_of_a_kind: 125, straight_flush: 250, royal_flush: 4000}"),
              testing::Contains(HasSubstr("for each chip bet")));
  EXPECT_THAT(warned("10/7"), Not(testing::Contains(HasSubstr("for each chip bet"))));
}

TEST(Findings, AgentsThatPlayedApartAreNotComparedWithNobody) {
  EXPECT_THAT(
      summary(results_of(
          "{game: video_poker, seats: 1, games: 9, confidence: 0.99999, agents: [simple, random]}")),
      AllOf(HasSubstr("shared no table"), Not(HasSubstr("0 others")), HasSubstr("at 99.999% confidence")));
}

TEST(Findings, AnAgentWithNoGamesHasNoRank) {
  const Spec spec = spec_of("{game: uno, agents: [greedy, random]}");
  const Results results = analyze(spec, empty_ledger(spec));
  EXPECT_EQ(results.variants[0].standings[0].rank, 0);
  EXPECT_THAT(results_to_json(results), HasSubstr("\"rank\": null"));
}

TEST(Findings, AConstantHasNoIntervalAndAGameWithoutTimeNoDuration) {
  const std::string text = summary(
      results_of("{game: video_poker, games: 9, reaction: 0, rules: {hands: 500}, agents: [stand_pat]}"));
  EXPECT_THAT(text, AllOf(testing::ContainsRegex("hands_played +500 +0 "), Not(HasSubstr("duration"))));
}

TEST(Findings, ACountThatStayedAtZeroShowsHowLargeItCouldBe) {
  EXPECT_THAT(summary(results_of("{game: heart_attack, games: 40, agents: [reflex]}")),
              testing::ContainsRegex("false_slaps +0.00 \\(0.00 to 0.09\\)"));
}

TEST(Findings, RatingsAreShownOnlyWhereWinsAreTheMeasureButAlwaysStored) {
  for (const std::string measure : {"win_rate", "score", "place"}) {
    const Results results =
        results_of("{game: uno, games: 100, agents: [greedy, random], rank_by: " + measure + "}");
    EXPECT_EQ(summary(results).find("Elo") != std::string::npos, measure == "win_rate");
    EXPECT_THAT(summary(results), Not(HasSubstr("Ratings")));
    EXPECT_GT(results.variants[0].standings[0].rating.high, 0);
  }
}

TEST(Findings, WhereTwoScoresSumToZeroTheTextGivesWhatTheAgentWins) {
  const Results results = results_from_json(
      "", results_to_json(
              results_of("{game: holdem, games: 4000, agents: [caller, {type: odds, params: {samples: 10}}], "
                         "expect: [{agent: odds, better_than: caller}]}")));
  const Estimate& won = standing_of(results.variants[0], "odds").score;
  EXPECT_NEAR(results.variants[0].pairs[0].difference.mean, -2 * won.mean, 1e-6);
  EXPECT_THAT(summary(results), HasSubstr("odds beats caller, winning " + show_estimate(won, Style::kPlain) +
                                          " chips a game."));
  EXPECT_THAT(verdict(results, results.expectations[0]),
              HasSubstr("it wins " + show_interval(won, Style::kPlain) + " chips a game"));
  for (const char* keys : {"game: blackjack, seats: 2, agents: [basic, random]",
                           "game: holdem, seats: 3, agents: [caller, raiser, random]"})
    EXPECT_FALSE(play(fmt::format("{{games: 60, {}}}", keys)).zero_sum) << keys;
}

TEST(Findings, SixWinsInSixGamesAreTooFewAndNotTooClose) {
  const std::string asleep = "{name: Asleep, type: reflex, params: {attentiveness: 0}}";
  EXPECT_THAT(
      summary(results_of("{game: heart_attack, games: 6, agents: [" + asleep + ", reflex]}")),
      HasSubstr(
          "Too few games to judge Asleep against reflex: it was ahead in 0 of 6 games, and behind in 6."));
  EXPECT_THAT(
      summary(results_of("{game: coin, games: 1000, agents: [" + namer("A", 1, 0) + namer("B", 1, 0) + "]}")),
      HasSubstr("too close to call"));
}

TEST(Findings, IntervalsThatAnEarlierVersionMarkedAreCalledOutdated) {
  Results results = results_of("{game: video_poker, games: 9, agents: [simple]}");
  EXPECT_THAT(cautions(results), testing::IsEmpty());
  EXPECT_THAT(results_to_json(results), HasSubstr("\"caveat\": \"\""));
  results.variants[0].standings[0].metrics[0].caveat = "It hangs on the rare royal_flush.";
  EXPECT_THAT(cautions(results), testing::ElementsAre(HasSubstr("--resume")));
}

TEST(Findings, ALeadNeverPassesAHundredPoints) {
  EXPECT_EQ(show_estimate({0.9982, 0.9958, 1}, Style::kPoints), "99.82 (99.58 to 100.00)");
}

TEST(Findings, AWinlessAgentsRatingStaysBelowTheOthersAndDoesNotWidenTheirs) {
  const std::string pair = "{game: coin, games: 200, agents: [" + namer("A", 3, 0) + namer("B", 2, 1);
  const VariantResult without = play(pair + "]}");
  const VariantResult with = play(pair + "{name: C, type: namer, params: {fault: forfeits}}]}");
  const auto width = [](const Standing& standing) { return standing.rating.high - standing.rating.low; };
  EXPECT_LT(standing_of(with, "C").rating.high, standing_of(with, "B").rating.low);
  EXPECT_LT(width(standing_of(with, "A")), 1.2 * width(standing_of(without, "A")));
}

}  // namespace
}  // namespace croupier::test
