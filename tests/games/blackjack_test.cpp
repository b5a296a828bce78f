#include <gmock/gmock.h>

#include "croupier/games/blackjack/shoe.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

// The cards go to the seat, the dealer (up), the seat, and the dealer (down).
Scene round_of(const std::string& cards, const std::string& rules = "") {
  return {"blackjack", "rounds: 1, bet: 10, deck: [" + cards + "], " + rules, 1};
}

TEST(Blackjack, ABlackjackPaysAsTheRulesSayAndTiesTheDealers) {
  EXPECT_EQ(round_of("A, 9, K, 9").scores(), "[15]");
  EXPECT_EQ(round_of("A, 9, K, 9", "blackjack_pays: '6:5'").scores(), "[12]");
  EXPECT_EQ(round_of("A, K, K, A").scores(), "[0]");
}

TEST(Blackjack, TheDealerChecksForBlackjackAtOnce) { EXPECT_EQ(round_of("5, K, 6, A").scores(), "[-10]"); }

TEST(Blackjack, InsuranceCostsHalfTheBetAndPaysTwoToOne) {
  EXPECT_EQ(round_of("9, A, 9, K").asked(), "1 insurance: insure decline");
  EXPECT_EQ(round_of("9, A, 9, K").play({"insure"}).scores(), "[0]");
  EXPECT_EQ(round_of("9, A, 9, 6").play({"insure", "stand"}).scores(), "[5]");
}

TEST(Blackjack, TheDealerHitsASoftSeventeenOnlyUnderThatRule) {
  EXPECT_EQ(round_of("9, 6, 9, A, 4").play({"stand"}).scores(), "[10]");
  EXPECT_EQ(round_of("9, 6, 9, A, 4", "soft_17: hit").play({"stand"}).scores(), "[-10]");
}

TEST(Blackjack, TwentyOneStandsUnaskedAndTheDealerDrawsOnlyAgainstALiveHand) {
  EXPECT_EQ(round_of("9, 9, 7, 9, 5").play({"hit"}).scores(), "[10]");
  Scene bust = round_of("9, 2, 7, 3, K");
  EXPECT_EQ(bust.sees(1, "dealer"), "[2C]");
  EXPECT_EQ(bust.play({"hit"}).scores(), "[-10]");
  EXPECT_EQ(bust.sees(1, "dealer"), "[2C, 3C]");
}

TEST(Blackjack, ADoubleTakesOneCardForTwiceTheBet) {
  EXPECT_EQ(round_of("2, 6, 3, K, 4, K").play({"double"}).scores(), "[20]");
  EXPECT_EQ(round_of("2, 6, 3, K, 4").play({"hit"}).asked(), "1 play: hit stand");
}

TEST(Blackjack, CardsOfEqualValueSplitUpToTheMostHands) {
  EXPECT_EQ(round_of("K, 6, Q, 9, J").play({"split"}).asked(), "1 play: hit stand double split");
  EXPECT_EQ(round_of("K, 6, Q, 9, J", "max_hands: 2, double_after_split: no").play({"split"}).asked(),
            "1 play: hit stand");
}

TEST(Blackjack, SplitAcesGetOneCardEachAndTheirTwentyOneIsNoBlackjack) {
  EXPECT_EQ(round_of("A, 9, A, 9, K, A").play({"split"}).scores(), "[0]");
}

TEST(Blackjack, SurrenderIsOnlyAFirstDecisionAndCostsHalfTheBet) {
  EXPECT_EQ(round_of("K, K, 6, 9", "surrender: on").play({"surrender"}).scores(), "[-5]");
  EXPECT_EQ(round_of("8, K, 8, 9, 2", "surrender: on").play({"split"}).asked(), "1 play: hit stand double");
}

TEST(Blackjack, TheBetIsAskedOnlyIfThereIsAChoiceAndNeverExceedsTheChips) {
  Scene scene = round_of("8, 6, 8, 9", "max_bet: 50, chips: 30");
  EXPECT_EQ(scene.asked(), "1 bet: bet 10-30");
  EXPECT_EQ(scene.play({"bet 20"}).asked(), "1 play: hit stand");
}

TEST(Blackjack, ASeatThatCannotCoverTheBetIsRuined) {
  EXPECT_EQ(Scene("blackjack", "chips: 1, deck: [5, K, 6, A]", 1).measured("ruined", 1), 1);
}

TEST(Blackjack, TheShoeIsShuffledOnceThePenetrationIsReached) {
  const auto unseen = [](const std::string& share) {
    return Scene("blackjack", "decks: 1, max_bet: 2, deck: [5, K, 6, A], penetration: " + share, 1)
        .play({"bet"})
        .sees(1, "unseen");
  };
  EXPECT_EQ(unseen("8%"), "48");
  EXPECT_EQ(unseen("7%"), "52");
}

TEST(Blackjack, AShoeThatRunsOutIsRefilledFromTheDiscardsAlone) {
  blackjack::Shoe shoe;
  shoe.shuffle(1, Random(1));
  CardSet discards;
  while (shoe.left() > 3) discards.insert(shoe.draw());
  shoe.begin_round();
  for (int last = 0; last < 3; ++last) shoe.draw();
  CardSet refilled;
  for (int i = 0; i < kDeckSize - 3; ++i) refilled.insert(shoe.draw());
  EXPECT_EQ(refilled, discards);
}

Standing standing_after(const std::string& agent, const std::string& rules) {
  return play("{game: blackjack, seats: 1, games: 400000, agents: [" + agent + "], rules: {" + rules + "}}")
      .standings.at(0);
}

TEST(BlackjackReference, BasicWithAFreshShoe) {
  expect_reference(standing_after("basic", "penetration: 0").score, -0.405, 0.005);
}
TEST(BlackjackReference, BasicAgainstADealerWhoHitsSoft17) {
  expect_reference(standing_after("basic", "penetration: 0, soft_17: hit").score, -0.619, 0.005);
}
TEST(BlackjackReference, Basic) { expect_reference(standing_after("basic", "").score, -0.418, 0.007); }
TEST(BlackjackReference, Mimic) {
  expect_reference(standing_after("mimic", "penetration: 0").score, -5.676, 0.007);
}
TEST(BlackjackReference, Counter) {
  const Standing counter = standing_after("counter", "max_bet: 12");
  expect_reference(counter.score, 0.87, 0.02);
  expect_reference(metric_of(counter.metrics, "opening_bets").mean, 180.15, 0.05);
}

}  // namespace
}  // namespace croupier::test
