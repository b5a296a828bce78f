#include <gmock/gmock.h>

#include "croupier/agents/blackjack/chart.h"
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

TEST(Blackjack, AcesAreSplitAgainOrHitOnlyUnderThoseRules) {
  const std::string aces = "A, 9, A, 9, A, 5";
  EXPECT_EQ(round_of(aces, "resplit_aces: on").play({"split"}).asked(), "1 play: stand split");
  EXPECT_EQ(round_of(aces, "hit_split_aces: on").play({"split"}).asked(), "1 play: hit stand");
  EXPECT_EQ(round_of(aces + ", 6, 7", "resplit_aces: on").play({"split", "split"}).scores(), "[-20]");
  EXPECT_EQ(round_of(aces, "resplit_aces: on").play({"split"}).choice_of("mimic"), "stand");
}

TEST(Blackjack, DoublingCanBeKeptToSomeHardTotals) {
  EXPECT_EQ(round_of("4, 6, 5, K", "double_on: 9_to_11").asked(), "1 play: hit stand double");
  EXPECT_EQ(round_of("4, 6, 5, K", "double_on: 10_to_11").asked(), "1 play: hit stand");
  EXPECT_EQ(round_of("A, 6, 9, K", "double_on: 10_to_11").asked(), "1 play: hit stand");
}

TEST(Blackjack, WithoutAHoleCardABlackjackComesLastAndTakesEveryBet) {
  Scene doubled = round_of("5, K, 6, K, A", "hole_card: no");
  EXPECT_EQ(doubled.sees(1, "unseen"), "309");
  EXPECT_EQ(doubled.play({"double"}).scores(), "[-20]");
  EXPECT_EQ(round_of("9, A, 9, K", "hole_card: no").play({"insure", "stand"}).scores(), "[0]");
  EXPECT_EQ(round_of("9, A, 9, 9, K", "hole_card: no").play({"insure", "hit"}).scores(), "[0]");
  EXPECT_EQ(round_of("A, K, K, A", "hole_card: no").scores(), "[0]");
  EXPECT_EQ(round_of("A, K, K, 5, 6", "hole_card: no").scores(), "[15]");
}

TEST(Blackjack, BasicPlaysTheChartOfTheRulesInForce) {
  EXPECT_EQ(round_of("5, 6, 3, K", "decks: 6").choice_of("basic"), "hit");
  EXPECT_EQ(round_of("5, 6, 3, K", "decks: 1").choice_of("basic"), "double");
  EXPECT_EQ(round_of("5, 2, 4, K", "decks: 2").choice_of("basic"), "double");
  EXPECT_EQ(round_of("5, K, 6", "hole_card: no").choice_of("basic"), "hit");
  EXPECT_EQ(round_of("8, K, 8", "hole_card: no").choice_of("basic"), "hit");
}

// The published chart for four to eight decks, by the dealer's card from a two to an ace. It says Hit, Stand,
// Double, sPlit or suRrender.
std::string published_row(const blackjack::Hand& hand, const blackjack::Rules& rules) {
  const bool h17 = rules.soft_17 == blackjack::Soft17::kHit;
  const bool das = rules.double_after_split;
  std::map<int, std::string> hard{{9, "HDDDDHHHHH"},
                                  {10, "DDDDDDDDHH"},
                                  {11, h17 ? "DDDDDDDDDD" : "DDDDDDDDDH"},
                                  {12, "HHSSSHHHHH"},
                                  {13, "SSSSSHHHHH"},
                                  {14, "SSSSSHHHHH"},
                                  {15, h17 ? "SSSSSHHHRR" : "SSSSSHHHRH"},
                                  {16, "SSSSSHHRRR"},
                                  {17, h17 ? "SSSSSSSSSR" : "SSSSSSSSSS"}};
  std::map<int, std::string> soft{{13, "HHHDDHHHHH"},
                                  {14, "HHHDDHHHHH"},
                                  {15, "HHDDDHHHHH"},
                                  {16, "HHDDDHHHHH"},
                                  {17, "HDDDDHHHHH"},
                                  {18, h17 ? "DDDDDSSHHH" : "SDDDDSSHHH"},
                                  {19, h17 ? "SSSSDSSSSS" : "SSSSSSSSSS"}};
  std::map<int, std::string> pairs{{1, "PPPPPPPPPP"},
                                   {2, das ? "PPPPPPHHHH" : "HHPPPPHHHH"},
                                   {3, das ? "PPPPPPHHHH" : "HHPPPPHHHH"},
                                   {4, das ? "HHHPPHHHHH" : "HHHHHHHHHH"},
                                   {6, das ? "PPPPPHHHHH" : "HPPPPHHHHH"},
                                   {7, "PPPPPPHHHH"},
                                   {8, h17 ? "PPPPPPPPPR" : "PPPPPPPPPP"},
                                   {9, "PPPPPSPPSS"}};
  const int value = blackjack::value_of(hand.cards()[0]);
  if (hand.is_pair() && pairs.contains(value)) return pairs[value];
  return (hand.is_soft() ? soft : hard)
      .try_emplace(hand.total(), 10, hand.total() < 9 ? 'H' : 'S')
      .first->second;
}

TEST(Blackjack, TheChartThatIsWorkedOutForAShoeIsThePublishedOne) {
  const auto card = [](int value) { return Card(static_cast<Rank>(value), Suit{}); };
  for (int number = 0; number < 5 * 4; ++number) {
    const blackjack::Rules rules{.decks = 4 + number / 4,
                                 .soft_17 = static_cast<blackjack::Soft17>(number % 2),
                                 .double_after_split = number % 4 < 2,
                                 .surrender = true};
    const blackjack::Chart chart(rules);
    for (int both = 0; both < 100; ++both) {
      blackjack::Hand hand;
      for (const int value : {1 + both / 10, 1 + both % 10}) hand.add(card(value));
      if (hand.is_blackjack()) continue;
      std::string row;
      for (const int up : {2, 3, 4, 5, 6, 7, 8, 9, 10, 1})
        row += "HSDPR"[chart.best(hand, card(up), plays_allowed(hand, 1, rules)).index()];
      EXPECT_EQ(row, published_row(hand, rules))
          << hand.to_value().show() << " under the rules numbered " << number;
    }
  }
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
  shoe.shuffle(1, Generator(1));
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
