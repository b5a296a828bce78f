#include <gmock/gmock.h>

#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

// Whether each of the first flips shows a match, when nobody slaps.
std::string matches_of(const std::string& rules, int flips) {
  Scene scene("heart_attack", rules);
  std::string shown;
  for (int i = 0; i < flips; ++i, scene.pass()) shown += scene.sees(1, "match") == "true" ? "x" : ".";
  return shown;
}

TEST(HeartAttack, EachMatchRuleSeesItsOwnMatches) {
  const std::string deck = "deck: [A, 7, 7, J, A, 6], match: ";
  EXPECT_EQ(matches_of(deck + "any", 6), "..x.x.");
  EXPECT_EQ(matches_of(deck + "top", 6), "..x...");
  EXPECT_EQ(matches_of(deck + "count", 6), "x....x");
  EXPECT_EQ(matches_of(deck + "jack", 6), "...x..");
  EXPECT_EQ(matches_of("deck: [2,3,4,5,6,7,8,9,10,J,Q,K,2,A], match: count", 14), ".............x");
}

TEST(HeartAttack, LeftoverCardsAreSetAside) {
  EXPECT_EQ(Scene("heart_attack", "", 5).cards_held(), "[9, 10, 10, 10, 10]");
}

TEST(HeartAttack, TheFirstSlapTakesThePileAndNeverChangesWhoseFlipIsNext) {
  Scene scene("heart_attack", "deck: [7, 7]", 3);
  scene.pass().act(1, "slap", 201ms).act(2, "slap", 200ms).act(3, "slap", 300ms);
  EXPECT_EQ(scene.cards_held(), "[16, 18, 16]");
}

TEST(HeartAttack, AFalseSlapPaysTheFollowingSeatsInTurnAndThePileStays) {
  Scene scene("heart_attack", "deck: [7, 8, 9], penalty: 3", 3);
  scene.act(2, "slap").pass();
  EXPECT_EQ(scene.cards_held(), "[17, 13, 19]");
  EXPECT_EQ(scene.sees(1, "pile").substr(0, 4), "[7C,");
}

TEST(HeartAttack, UnderTakesPileAFalseSlapTakesThePile) {
  EXPECT_EQ(Scene("heart_attack", "false_slap: takes_pile").act(2, "slap").pass().cards_held(), "[25, 26]");
}

TEST(HeartAttack, FlipsWaitForASlapUnlessTheRuleIsOff) {
  const auto held_after_slow_slap = [](const std::string& waits) {
    Scene scene("heart_attack", "deck: [7, 7, 8], flip_rate: 1000, flips_wait: " + waits);
    scene.pass().act(1, "slap", 1h).pass();
    return scene.asked() + " " + scene.cards_held();
  };
  EXPECT_EQ(held_after_slow_slap("true"), "1 slap: slap pass; 2 slap: slap pass [26, 25]");
  EXPECT_EQ(held_after_slow_slap("false"), "2 slap: slap pass [24, 25]");
}

TEST(HeartAttack, ASlowSlapIsJudgedByTheCardThatItLandsOn) {
  Scene scene("heart_attack", "deck: [7, 7, 8], flips_wait: false");
  scene.pass().asked();
  const Duration to_next_flip = *scene.table().next_time() - scene.table().now();
  scene.act(1, "slap", to_next_flip + kTick).pass().pass().advance();
  EXPECT_EQ(scene.table().cards_held(Seat(0)), 22);
}

TEST(HeartAttack, ASeatIsOutWithItsLastCardEvenIfThatMatches) {
  Scene scene("heart_attack", "");
  for (int flip = 1; flip < 51; ++flip) scene.pass();
  EXPECT_THAT(scene.winners(), ElementsAre(2));
  EXPECT_EQ(scene.measured("flips"), 51);
  EXPECT_EQ(scene.measured("matches"), 51 - 13);
}

TEST(HeartAttack, PayingTheLastCardEndsTheGame) {
  Scene scene("heart_attack", "penalty: 52");
  EXPECT_THAT(scene.act(1, "slap", 100ms).act(2, "slap", 300ms).winners(), ElementsAre(2));
  EXPECT_EQ(scene.measured("slaps"), 1);
  EXPECT_EQ(scene.measured("false_slaps", 1), 1);
  EXPECT_EQ(scene.measured("reaction", 2), 300);
}

TEST(HeartAttack, AtTheTimeLimitTheLargestHandsWinAndAtTheCapNobodyDoes) {
  Scene timed("heart_attack", "time_limit: 1h", 3);
  EXPECT_THAT(timed.act(1, "slap", 2h).pass().winners(), ElementsAre(2, 3));
  EXPECT_EQ(timed.table().outcome().ending, Ending::kFinished);
  EXPECT_EQ(timed.table().outcome().duration, 1h);
  Scene capped("heart_attack", "max_flips: 1");
  EXPECT_THAT(capped.pass().winners(), ElementsAre(1, 2));
  EXPECT_EQ(capped.table().outcome().ending, Ending::kUnfinished);
}

TEST(HeartAttack, EqualFixedReactionsAreDecidedByChanceAndNotBySeat) {
  const VariantResult result =
      play("{game: heart_attack, reaction: 200ms, games: 4000, rules: {time_limit: 20s}, agents: [reflex]}");
  EXPECT_NEAR(result.seats[0].win_rate.mean, 0.5, 0.05);
}

TEST(Reflex, SlapsOnlyWhatItNotices) {
  Scene scene("heart_attack", "deck: [7, 7]");
  EXPECT_EQ(scene.choice_of("reflex"), "pass");
  EXPECT_EQ(scene.choice_of("{type: reflex, params: {false_rate: 0.5, clutter: 1}}"), "slap");
  EXPECT_EQ(scene.pass().choice_of("reflex"), "slap");
  EXPECT_EQ(scene.choice_of("{type: reflex, params: {attentiveness: 0}}"), "pass");
}

TEST(HeartAttack, ASeatThatCommittedSlapsAtTheFlipWithNoSecondDecision) {
  Scene scene("heart_attack", "blind_slaps: true");
  EXPECT_EQ(scene.asked(), "1 commit: commit pass; 2 commit: commit pass");
  EXPECT_THAT(scene.act(2, "commit").pass().asked(),
              testing::StartsWith("1 slap: slap pass; 2 blind_slap: slap;"));
}

TEST(HeartAttack, ABlindSlapTakesHalfTheReactionTime) {
  const VariantResult result = play(
      "{game: heart_attack, games: 10, reaction: 300ms, rules: {blind_slaps: true}, "
      "agents: [{type: gambler, params: {threshold: 0, attentiveness: 0}}, reflex]}");
  const MetricSummary& reaction = metric_of(standing_of(result, "gambler").metrics, "reaction");
  EXPECT_EQ(reaction.min, 150);
  EXPECT_EQ(reaction.max, 150);
}

TEST(Gambler, CommitsOnlyAboveItsThreshold) {
  Scene scene("heart_attack", "deck: [2, 3, 4, 5], blind_slaps: true");
  scene.pass().pass().pass().pass().act(1, "pass").act(2, "pass");
  EXPECT_EQ(scene.choice_of("{type: gambler, params: {threshold: 0.25}}"), "pass");
  EXPECT_EQ(scene.choice_of("{type: gambler, params: {threshold: 0.24}}"), "commit");
}

TEST(HeartAttack, TheMatchChanceIsDrawnWithoutReplacement) {
  Scene scene("heart_attack", "deck: [2, 3, 4, 5]");
  EXPECT_EQ(scene.pass().pass().pass().sees(1, "match_chance"), "0.25");  // 3 * 4 / (52 - 4)
}

}  // namespace
}  // namespace croupier::test
