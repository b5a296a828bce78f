// Playing tournaments: what results depend on, and what they count.
#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/yaml_text.h"

namespace croupier::test {
namespace {

TEST(Run, ResultsAreByteIdenticalAtAnyThreadCount) {
  for (const char* yaml :
       {"{game: uno, seats: 3, games: 9000, agents: [greedy, {type: random, copies: 2}, {name: B, type: "
        "greedy}]}",
        "{game: heart_attack, games: 3000, agents: [reflex, random, {name: B, type: reflex}]}",
        "{game: uno, games: 3000, agents: [greedy, random], sweep: {rules.stacking: [no, yes]}}",
        // The threads share the tables that `optimal` computes.
        "{game: video_poker, games: 200, agents: [optimal], sweep: {rules.paytable: [9/6, 8/5]}}"}) {
    const std::string alone = results_to_json(results_of(yaml, 1));
    EXPECT_TRUE(results_to_json(results_of(yaml, 2)) == alone) << yaml;
    EXPECT_TRUE(results_to_json(results_of(yaml, 7)) == alone) << yaml;
  }
}

TEST(Run, ResultsReadBackWholeAndTheirTournamentGivesThemAgain) {
  const Results results =
      results_of("{game: heart_attack, games: 300, agents: [reflex, {name: '=\"闪\\', type: random}]}");
  const std::string json = results_to_json(results);
  EXPECT_TRUE(results_to_json(results_from_json("", json)) == json);
  EXPECT_TRUE(results_to_json(results_of(to_yaml(results.tournament))) == json);
}

TEST(Run, DamagedResultsAreRefusedWithThePlaceUnlessTheirVersionExplainsIt) {
  const auto read = [](const char* version) {
    return [=] {
      results_from_json(
          "r.json",
          std::string(R"({"variants": [{"matches": [{"games": -1}]}], "schema_version": )") + version + "}");
    };
  };
  EXPECT_THAT(read("1"),
              testing::ThrowsMessage<InputError>(
                  "r.json: these results are damaged: variants: matches: games: -1 is out of range"));
  EXPECT_THAT(read("2"), testing::ThrowsMessage<InputError>(testing::HasSubstr("have schema version 2")));
}

TEST(Run, ResultsWithAnUnknownMeasureAreRefusedAndNotReadAsWinRates) {
  EXPECT_THAT(
      [] { results_from_json("r.json", R"({"schema_version": 1, "measure": "luck"})"); },
      testing::ThrowsMessage<InputError>("r.json: these results are damaged: measure: luck is out of range"));
}

TEST(Run, AppendingAnAgentLeavesTheOtherMatchesAsTheyWere) {
  const std::string two = "{game: uno, games: 500, agents: [greedy, random";
  const VariantResult before = play(two + "]}");
  const VariantResult after = play(two + ", {name: B, type: random}]}");
  EXPECT_EQ(after.matches[0].standings[0].score.mean, before.matches[0].standings[0].score.mean);
  EXPECT_NE(after.matches[1].standings[0].score.mean, before.matches[0].standings[0].score.mean);
}

TEST(Run, RotationsShareTheirCardsSoCopiesOfOneAgentSplitEveryDeal) {
  const VariantResult result =
      play("{game: uno, seats: 3, games: 100, agents: [random, {name: B, type: random, copies: 2}]}");
  EXPECT_EQ(result.games, 102);
  EXPECT_EQ(standing_of(result, "B").games, 204);
  EXPECT_EQ(result.pairs[0].difference.mean, 0);
  EXPECT_DOUBLE_EQ(standing_of(result, "B").win_rate.mean, 1.0 / 3);
  EXPECT_EQ(result.pairs[0].better, std::nullopt);
}

TEST(Run, FixedSeatingSeatsAgentsInTheOrderListed) {
  const VariantResult result =
      play("{game: coin, rules: {contested: 0}, seating: fixed, games: 51, agents: [random, namer]}");
  EXPECT_EQ(result.games, 51);
  EXPECT_EQ(standing_of(result, "random").win_rate.mean, 1);
  EXPECT_EQ(result.pairs[0].wins, 51);
}

TEST(Run, UnfinishedGamesAreCountedAndSharedButStayOutOfTheMetrics) {
  const VariantResult result =
      play("{game: uno, rules: {max_turns: 30}, games: 1000, agents: [greedy, random]}");
  const MetricSummary& turns = metric_of(result.metrics, "turns");
  EXPECT_GT(result.unfinished, 100);
  EXPECT_EQ(turns.count + result.unfinished, 1000);
  EXPECT_EQ(turns.max, 30);
  EXPECT_EQ(result.pairs[0].ties, result.unfinished);
  EXPECT_DOUBLE_EQ(result.standings[0].win_rate.mean + result.standings[1].win_rate.mean, 1);
}

TEST(Run, AForfeitGivesTheWinToTheOthers) {
  const VariantResult result = play(
      "{game: coin, seats: 3, games: 30, agents: [{type: namer, params: {fault: forfeits}}, {type: random, "
      "copies: 2}]}");
  const Standing& quitter = standing_of(result, "namer");
  EXPECT_EQ(quitter.win_rate.mean, 0);
  EXPECT_EQ(quitter.forfeits, 30);
  EXPECT_EQ(quitter.forfeit_causes.at(0).game, "v1m1g1");
  EXPECT_EQ(standing_of(result, "random").win_rate.mean, 0.5);
  EXPECT_EQ(result.metrics[0].count, 0);
}

TEST(Run, AnAgentThatThrowsOrCheatsStopsTheRunWithTheGamesId) {
  const auto failure = [](const std::string& fault) {
    return [fault] {
      results_of("{game: coin, agents: [random, {type: namer, params: {fault: " + fault + "}}]}", 1);
    };
  };
  EXPECT_THAT(failure("throws"),
              testing::ThrowsMessage<std::runtime_error>("game v1m1g1 failed: out of ideas"));
  EXPECT_THAT(failure("cheats"), testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("not legal")));
}

}  // namespace
}  // namespace croupier::test
