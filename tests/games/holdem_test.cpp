#include "croupier/games/holdem/holdem.h"

#include <numeric>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/framework/measure.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

TEST(HoldemReference, FolderLosesSeventyFiveBigBlindsInAHundredHandsToRaiser) {
  const Standing folder = standing_of(play("{game: holdem, games: 200, agents: [folder, raiser]}"), "folder");
  EXPECT_EQ(folder.score.mean, -1.5);
  EXPECT_EQ(metric_of(folder.metrics, "bb_per_100").mean.mean, -75);
}

TEST(HoldemReference, OddsIsProvenBetterThanEachBaseline) {
  for (const Pair& pair :
       play("{game: holdem, games: 10000, format: gauntlet, agents: [odds, caller, raiser, random]}").pairs)
    EXPECT_EQ(pair.better, "odds") << pair.b;
}

// The first seat has the best hand, the second the next best, and so on.
constexpr const char* kThreeHands = "deck: [AS, KS, QS, AH, KH, QH, 2C, 7D, 9C, 4D, 3S]";

TEST(Holdem, WithTwoSeatsTheButtonPostsTheSmallBlindAndActsFirstOnlyBeforeTheFlop) {
  Scene scene("holdem", "deck: [AS, KS, AH, KH, 2C, 7D, 9C, 4D, 3S]");
  EXPECT_EQ(scene.asked(), "2 bet: fold call raise 4-200");
  EXPECT_EQ(scene.sees(1, "hand"), "[AS, AH]");
  EXPECT_EQ(scene.play({"call"}).asked(), "1 bet: call raise 4-200");
  EXPECT_EQ(scene.play({"call"}).asked(), "1 bet: call raise 2-198");
  EXPECT_EQ(scene.sees(2, "board"), "[2C, 7D, 9C]");
  EXPECT_EQ(scene.play({"call", "call", "call", "call", "call", "call"}).scores(), "[2, -2]");
}

TEST(Holdem, ARaiseMustBeAtLeastTheLastFullRaise) {
  Scene scene("holdem", kThreeHands, 3);
  EXPECT_EQ(scene.asked(), "3 bet: fold call raise 4-200");
  EXPECT_EQ(scene.play({"raise 10"}).asked(), "1 bet: fold call raise 18-200");
  EXPECT_THROW(scene.play({"raise 17"}), std::logic_error);
}

TEST(Holdem, AShortAllInDoesNotReopenTheBettingUnlessSeveralAddUp) {
  Scene one("holdem", "stacks: [14, 200, 200]", 3);
  EXPECT_EQ(one.play({"raise 10"}).asked(), "1 bet: fold call raise 14-14");
  EXPECT_EQ(one.play({"raise 14"}).asked(), "2 bet: fold call raise 22-200");
  EXPECT_EQ(one.play({"call"}).asked(), "3 bet: fold call");
  Scene two("holdem", "stacks: [18, 200, 200, 14]", 4);
  EXPECT_EQ(two.play({"raise 10", "raise 14", "raise 18", "call"}).asked(), "3 bet: fold call raise 26-200");
}

TEST(Holdem, NobodyRaisesOrIsAskedWhenTheOthersAreAllIn) {
  Scene scene("holdem", "stacks: [200, 50], deck: [AS, KS, AH, KH, 2C, 7D, 9C, 4D, 3S]");
  EXPECT_EQ(scene.play({"raise 50"}).asked(), "1 bet: fold call");
  EXPECT_EQ(scene.play({"call"}).scores(), "[50, -50]");
}

TEST(Holdem, SidePotsGoToThoseWhoPaidIntoThemAndUncalledChipsGoBack) {
  Scene scene("holdem", std::string("stacks: [10, 30, 100], ") + kThreeHands, 3);
  EXPECT_EQ(scene.play({"raise 100", "call", "call"}).scores(), "[20, 10, -30]");
}

TEST(Holdem, AnOddChipGoesToTheFirstWinnerLeftOfTheButton) {
  Scene scene("holdem", "deck: [2C, 3C, 4C, 2D, 3D, 4D, AS, KS, QS, JS, TS]", 3);
  scene.play({"call", "fold", "call", "call", "call", "call", "call", "call", "call"});
  EXPECT_EQ(scene.scores(), "[-1, 1, 0]");
}

TEST(Holdem, UnderALimitBetsAreFixedAndARoundHasFour) {
  Scene scene("holdem", "betting: limit");
  EXPECT_EQ(scene.asked(), "2 bet: fold call raise 4-4");
  EXPECT_EQ(scene.play({"raise", "raise", "raise"}).asked(), "1 bet: fold call");
  EXPECT_EQ(scene.play({"call"}).asked(), "1 bet: call raise 2-2");
  EXPECT_EQ(scene.play({"call", "call"}).asked(), "1 bet: call raise 4-4");
}

TEST(Holdem, TheButtonMovesOnAndTheStacksAreRefilled) {
  Scene scene("holdem", "hands: 2", 3);
  EXPECT_EQ(scene.play({"fold", "fold"}).asked(), "1 bet: fold call raise 4-200");
  EXPECT_EQ(scene.sees(1, "stacks"), "[200, 199, 198]");
  EXPECT_EQ(scene.play({"fold", "fold"}).scores(), "[-1, 0, 1]");
}

TEST(Holdem, AntesAreNoPartOfABet) {
  Scene scene("holdem", "ante: 3", 3);
  EXPECT_EQ(scene.asked(), "3 bet: fold call raise 4-197");
  EXPECT_EQ(scene.sees(3, "pot") + scene.sees(3, "bets"), "12[1, 2, 0]");
  EXPECT_EQ(scene.play({"fold", "fold"}).scores(), "[-4, 7, -3]");
}

TEST(Holdem, ASeatThatIsAllInForPartOfTheAnteWinsThatMuchFromEach) {
  Scene scene("holdem", std::string("ante: 5, stacks: [2, 100, 100], ") + kThreeHands, 3);
  EXPECT_EQ(scene.play({"fold"}).scores(), "[4, 1, -5]");
}

TEST(Holdem, TheBigBlindsAnteComesAfterItsBlindAndGoesToTheMainPot) {
  const std::string rules = std::string("small_blind: 5, big_blind: 10, big_blind_ante: 10, ") + kThreeHands;
  EXPECT_EQ(Scene("holdem", rules + ", stacks: [3, 100, 100]", 3).play({"fold"}).scores(), "[13, -13, 0]");
  Scene scene("holdem", rules + ", stacks: [100, 14, 100]", 3);
  EXPECT_EQ(scene.sees(3, "pot") + scene.sees(3, "bets"), "19[5, 10, 0]");
  EXPECT_EQ(scene.play({"call", "fold"}).scores(), "[-5, 15, -10]");
}

TEST(Holdem, TheOthersCallTheWholeBigBlindWhenItsSeatIsShort) {
  const std::string rules = std::string("small_blind: 5, big_blind: 10, ") + kThreeHands;
  Scene scene("holdem", rules + ", stacks: [100, 3, 100]", 3);
  EXPECT_EQ(scene.asked() + ", " + scene.sees(3, "to_call"), "3 bet: fold call raise 20-100, 10");
  EXPECT_EQ(scene.play({"fold"}).scores(),
            "[3, -3, 0]");  // The small blind has covered it, and is not asked.
}

TEST(Holdem, UnderAPotLimitARaiseIsAtMostThePotAfterCalling) {
  Scene scene("holdem", "betting: pot_limit", 3);
  EXPECT_EQ(scene.asked(), "3 bet: fold call raise 4-7");
  EXPECT_EQ(scene.play({"raise 7"}).asked(), "1 bet: fold call raise 12-23");
  EXPECT_EQ(scene.play({"call", "fold"}).asked(), "1 bet: call raise 2-16");
  EXPECT_EQ(
      Scene("holdem", "betting: pot_limit, small_blind: 5, big_blind: 10, stacks: [200, 1, 200]", 3).asked(),
      "3 bet: fold call raise 20-35");
}

TEST(Holdem, UnderALimitAnAllInOfHalfABetReopensTheBetting) {
  const auto asked_after_all_in = [](int chips) {
    Scene scene(
        "holdem",
        fmt::format("betting: limit, small_blind: 5, big_blind: 10, stacks: [200, 200, {}]", 30 + chips), 3);
    scene.play({"raise", "call", "call", "raise", "call", "call", "call", "call", "raise"});
    return scene.asked();
  };
  EXPECT_EQ(asked_after_all_in(18), "1 bet: fold call raise 38-38");
  EXPECT_EQ(asked_after_all_in(10), "1 bet: fold call raise 30-30");
  EXPECT_EQ(asked_after_all_in(9), "1 bet: fold call");
}

TEST(Holdem, AFreezeoutCarriesStacksOverAndMovesTheButtonPastThoseThatAreOut) {
  Scene scene("holdem",
              "freezeout: true, blinds_double: 1, stacks: [10, 100, 100], deck: [2C, AS, KS, 7D, AH, KH, 3S, "
              "9C, JD, 4H, QS]",
              3);
  EXPECT_EQ(scene.play({"fold", "raise 10", "call"}).asked(), "2 bet: fold call raise 8-110");
  EXPECT_EQ(scene.sees(3, "out") + scene.sees(3, "stacks"), "[true, false, false][0, 108, 96]");
  EXPECT_EQ(scene.sees(3, "button") + scene.sees(3, "big_blind") + scene.sees(1, "hand"), "24[]");
}

TEST(Holdem, SeatsThatGoOutTogetherArePlacedByTheirStacks) {
  Scene scene("holdem", std::string("freezeout: true, stacks: [100, 20, 30], ") + kThreeHands, 3);
  EXPECT_EQ(scene.play({"raise 30", "call", "call"}).winners(), std::vector{1});
  const PerSeat<std::int64_t> places = half_places(scene.game(), scene.table());
  EXPECT_EQ(std::pair(places[Seat(1)] / 2, places[Seat(2)] / 2), std::pair(3L, 2L));
  EXPECT_EQ(scene.scores(), "[50, -20, -30]");
}

TEST(Holdem, TheDeepestStackLeadsAFreezeout) {
  const std::string file =
      "{game: holdem, games: 200, agents: [caller], metrics: [comeback], rules: {freezeout: true, stacks: "
      "[1000, 4]}}";
  EXPECT_LT(metric_of(play(file).metrics, "comeback").mean.mean, 0.05);
}

TEST(Holdem, VariantsThatWouldBeRankedDifferentlyNeedRankBy) {
  const std::string file = "game: holdem\nagents: [caller]\nsweep: {rules.freezeout: [false, true]}\n";
  EXPECT_THAT(refusal_of(file), testing::HasSubstr("add `rank_by: score` or `rank_by: win_rate`"));
  EXPECT_EQ(refusal_of(file + "rank_by: score"), "accepted");
}

TEST(Holdem, AFreezeoutThatReachesItsCapIsUnfinished) {
  EXPECT_EQ(
      play("{game: holdem, games: 10, agents: [folder], rules: {freezeout: true, max_hands: 7}}").unfinished,
      10);
}

TEST(Holdem, BlindsStopDoublingBeforeTheyOverflow) {
  const holdem::Rules rules{.big_blind = 100'000'000, .freezeout = true, .blinds_double = 1};
  EXPECT_EQ(rules.stakes_after(2), (holdem::Stakes{4, 400'000'000}));
  EXPECT_EQ(rules.stakes_after(99'999), (holdem::Stakes{500'000'000, 500'000'000}));
}

holdem::Rules random_stakes(Random& random) {
  const int scale = random.below(10) == 0 ? 1'600'000 : 1;
  holdem::Rules rules{.betting = static_cast<holdem::Betting>(random.below(3)),
                      .small_blind = random.below(4) * scale,
                      .big_blind = (3 + random.below(4)) * scale,
                      .ante = random.below(2) * random.below(5) * scale,
                      .big_blind_ante = random.below(2) * random.below(8) * scale};
  for (int seats = 2 + random.below(9); seats > 0; --seats)
    rules.stacks.push_back((1 + random.below(60)) * scale);
  return rules;
}

// Plays at random, and expects every chip to be in a stack or in the pot at each question.
Outcome outcome_of(const holdem::Rules& rules, Random& random) {
  const int seats = static_cast<int>(rules.stacks.size());
  Table<holdem::Holdem> table(rules, seats);
  table.start(DealKey(random));
  while (const std::optional<Question> question = table.step()) {
    const holdem::View view = table.game().view(question->seat);
    std::int64_t missing = -view.pot();
    for (const Seat seat : table.seats()) missing += rules.stack_of(seat) - view.stack(seat);
    EXPECT_EQ(missing, 0);
    const Decision decision = random.chance(0.5) ? holdem::kCall : random.decide(*question);
    table.answer(*question, decision.action, {}, decision.amount);
  }
  std::int64_t total = 0;
  for (const Seat seat : table.seats()) {
    const std::int64_t score = table.outcome().scores[seat];
    EXPECT_GE(score, -rules.stack_of(seat));
    EXPECT_TRUE(holdem::Holdem::describe(rules, seats).score.range.contains(score));
    total += score;
  }
  EXPECT_EQ(total, 0);
  return table.outcome();
}

TEST(Holdem, ChipsAreConservedOverRandomHands) {
  for (int seed = 0; seed < 10'000; ++seed) {
    Random random(seed);
    outcome_of(random_stakes(random), random);
    ASSERT_FALSE(HasFailure()) << seed;
  }
}

TEST(Holdem, AFreezeoutEndsWithEveryChipInOneStack) {
  for (int seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    holdem::Rules rules = random_stakes(random);
    rules.freezeout = true;
    rules.blinds_double = 1 + random.below(10);
    const Outcome outcome = outcome_of(rules, random);
    ASSERT_TRUE(outcome.ending == Ending::kFinished && outcome.winners.single()) << seed;
    const Seat winner = outcome.winners.front();
    EXPECT_EQ(rules.stack_of(winner) + outcome.scores[winner],
              std::reduce(rules.stacks.begin(), rules.stacks.end()));
    ASSERT_FALSE(HasFailure()) << seed;
  }
}

TEST(Holdem, AShortAllInCanCostMoreThanTheFourBetsOfALimit) {
  const VariantResult result = play(
      "{game: holdem, seats: 3, games: 300, agents: [raiser], rules: {betting: limit, big_blind: 4, stacks: "
      "[200, 200, 5]}}");
  EXPECT_EQ(metric_of(result.standings.at(0).metrics, "bb_per_100").min, -97 * 100 / 4);
}

TEST(Holdem, RulesThatDoNotFitAreRefusedWithTheirPlace) {
  const std::string file = "game: holdem\nagents: [caller]\nrules:\n  ";
  EXPECT_THAT(refusal_of(file + "blinds_double: 5"),
              testing::HasSubstr("4:18: blinds_double: the blinds rise only in a freezeout"));
  EXPECT_THAT(refusal_of(file + "max_hands: 5"), testing::HasSubstr("4:14: max_hands: it caps a freezeout"));
  EXPECT_THAT(refusal_of(file + "hands: 5\n  freezeout: true"),
              testing::HasSubstr("4:10: hands: a `freezeout`"));
  EXPECT_THAT(refusal_of(file + "stacks: [9, 9, 9]"),
              testing::HasSubstr("t.yaml:4:11: stacks: there are 2 seats"));
}

}  // namespace
}  // namespace croupier::test
