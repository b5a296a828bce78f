// Rules that change the deck, the winnings or the stakes of the first four games.
#include <gmock/gmock.h>

#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

TEST(Uno, TwoDecksHoldTwiceTheCardsAndWithoutTakesKindsOut) {
  EXPECT_EQ(Scene("uno", "decks: 2, hand_size: 1, deck: [R0, R0, R1]").sees(1, "stock"), "213");
  EXPECT_EQ(Scene("uno", "without: [skip, wild], hand_size: 1, deck: [R0, R1, R1]").sees(1, "stock"), "93");
}

TEST(Uno, ADeckTooSmallToDealIsRefusedWithItsPlace) {
  EXPECT_THAT(
      refusal_of(
          "game: uno\nseats: 10\nagents: [random]\nrules:\n  hand_size: 9\n  without: [skip, reverse]"),
      HasSubstr("t.yaml:6:12: without: 10 seats with 9 cards each need 90, but only 87"));
  EXPECT_THAT(refusal_of("{game: uno, agents: [random], rules: {without: wild, deck: [wild]}}"),
              HasSubstr("`without` takes out"));
}

TEST(Uno, UnderCrossStackingAWildFourGoesOnADrawTwoButNotTheOtherWay) {
  Scene scene("uno",
              "stacking: on, cross_stacking: on, hand_size: 3, deck: [R+2, wild+4, G+2, B1, R1, B2, R9]");
  EXPECT_EQ(scene.play({"R+2"}).asked(), "2 penalty: wild+4");
  EXPECT_EQ(scene.play({"wild+4", "green"}).cards_held(), "[8, 2]");
}

TEST(War, ASidePileCountsAsHeldAndBecomesTheNextHandWithNoQuestion) {
  Scene scene("war", "winnings: side_pile, starting_hands: [[K], [2, 3]]");
  EXPECT_EQ(scene.advance().table().cards_held(Seat(0)), 2);
  EXPECT_EQ(scene.asked(), "");
  EXPECT_THAT(scene.winners(), testing::ElementsAre(1));
}

TEST(War, UnderDrawAShortSeatEndsTheGameAndTheWinIsShared) {
  Scene scene("war", "short_war: draw, starting_hands: [[K, 2], [K, 3, 4]]");
  EXPECT_THAT(scene.winners(), testing::ElementsAre(1, 2));
  EXPECT_EQ(scene.table().outcome().ending, Ending::kFinished);
}

TEST(War, ASeatThatHasLostItsLastCardHasNoPartInADraw) {
  Scene scene("war", "short_war: draw, starting_hands: [[K, 2], [K, 3, 4], [7]]", 3);
  EXPECT_THAT(scene.winners(), testing::ElementsAre(1, 2));
}

TEST(VideoPoker, WithAHigherMostBetEachHandBeginsWithABet) {
  Scene scene("video_poker", "max_bet: 5, chips: 4, deck: [KS, KH, 2C, 2D, 9S]", 1);
  EXPECT_EQ(scene.asked(), "1 bet: bet 1-4");
  EXPECT_EQ(scene.choice_of("optimal"), "bet");
  EXPECT_EQ(scene.play({"bet 3", "hold 1 2 3 4 5"}).scores(), "[3]");
}

TEST(VideoPoker, ASeatQuitsAtItsGoal) {
  Scene scene("video_poker", "hands: 9, chips: 4, goal: 5, deck: [KS, KH, 2C, 2D, 9S]", 1);
  EXPECT_EQ(scene.play({"hold 1 2 3 4 5"}).measured("reached_goal", 1), 1);
  EXPECT_THAT(refusal_of("{game: video_poker, agents: [random], rules: {goal: 5}}"),
              HasSubstr("needs `chips`"));
}

}  // namespace
}  // namespace croupier::test
