#include "croupier/games/holdem/holdem.h"

#include <gmock/gmock.h>

#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier::test {
namespace {

using holdem::Cards;

holdem::Strength strength_of(const std::string& names) {
  Cards cards;
  for (const Card card : parse_cards(parse_yaml("", "[" + names + "]"), Suits::kMatter)) cards = cards + card;
  return cards.strength();
}

// Calls `visit` with `held` plus each choice of `count` of the cards.
template <class Visit>
void for_each_choice(CardSet cards, int count, Cards held, Visit&& visit) {
  if (count == 0) return visit(held);
  for (const Card card : cards) {
    cards.erase(card);
    for_each_choice(cards, count - 1, held + card, visit);
  }
}

TEST(HoldemReference, CountsEachKindOfSevenCardHand) {
  std::array<int, poker::kKinds> counts{};
  for_each_choice(CardSet::first(kDeckSize), 7, {},
                  [&](Cards hand) { ++counts[static_cast<int>(hand.strength().kind())]; });
  EXPECT_THAT(counts, testing::ElementsAre(23'294'460, 0, 58'627'800, 31'433'400, 6'461'620, 6'180'020,
                                           4'047'644, 3'473'184, 224'848, 41'584 - 4324, 4324));
}

TEST(HoldemReference, AcesAgainstKings) {
  std::array<std::int64_t, 3> wins_ties_losses{};
  const CardSet aces{Card(Rank::kAce, Suit::kClubs), Card(Rank::kAce, Suit::kHearts)};
  for (int high = 1; high < kSuits; ++high) {
    for (int low = 0; low < high; ++low) {
      const CardSet kings{Card(Rank::kKing, static_cast<Suit>(low)),
                          Card(Rank::kKing, static_cast<Suit>(high))};
      for_each_choice(CardSet::first(kDeckSize) - aces - kings, 5, {}, [&](Cards board) {
        const auto order =
            (board + aces[0] + aces[1]).strength() <=> (board + kings[0] + kings[1]).strength();
        wins_ties_losses[std::is_gt(order)   ? 0
                         : std::is_eq(order) ? 1
                                             : 2] += 6;  // Each of the six pairs of aces is alike.
      });
    }
  }
  EXPECT_THAT(wins_ties_losses, testing::ElementsAre(50'371'344, 285'228, 10'986'372));
}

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

TEST(Holdem, OnlyTheBestFiveCardsCount) {
  EXPECT_EQ(strength_of("AS, AH, KD, QC, JS, 3H, 2D"), strength_of("AS, AH, KD, QC, JS, 9H, 8D"));
  EXPECT_GT(strength_of("AS, AH, KD, KC, QS, QH, 2D"), strength_of("AS, AH, KD, KC, JS, JH, TD"));
  EXPECT_LT(strength_of("AS, 2H, 3D, 4C, 5S, KH, KD"), strength_of("6S, 2H, 3D, 4C, 5S, KH, QD"));
  EXPECT_GT(strength_of("9S, 9H, 9D, 8C, 8S, 8H, 2D"), strength_of("9S, 9H, 9D, 7C, 7S, AH, KD"));
  EXPECT_EQ(strength_of("AS, QS, 9S, 7S, 5S, 3S, 2D"), strength_of("AS, QS, 9S, 7S, 5S, 4S, KD"));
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

TEST(Holdem, ChipsAreConservedOverRandomHandsWithUnequalStacks) {
  for (int seed = 0; seed < 5000; ++seed) {
    Random random(seed);
    holdem::Rules rules{.betting = seed % 3 == 0 ? holdem::Betting::kLimit : holdem::Betting::kNoLimit};
    for (int seats = 2 + random.below(9); seats > 0; --seats) rules.stacks.push_back(2 + random.below(60));
    Table<holdem::Holdem> table(rules, static_cast<int>(rules.stacks.size()));
    table.start(DealKey(random));
    while (const std::optional<Question> question = table.step()) {
      const Decision decision = random.chance(0.5) ? holdem::kCall : random.decide(*question);
      table.answer(*question, decision.action, {}, decision.amount);
    }
    std::int64_t total = 0;
    for (const Seat seat : table.seats()) {
      ASSERT_GE(table.outcome().scores[seat], -rules.stack_of(seat)) << seed;
      total += table.outcome().scores[seat];
    }
    ASSERT_EQ(total, 0) << seed;
  }
}

TEST(Holdem, AShortAllInCanCostMoreThanTheFourBetsOfALimit) {
  const VariantResult result = play(
      "{game: holdem, seats: 3, games: 300, agents: [raiser], rules: {betting: limit, stacks: [200, 200, "
      "3]}}");
  EXPECT_EQ(metric_of(result.standings.at(0).metrics, "bb_per_100").min, -49 * 100 / 2);
}

TEST(Holdem, StacksThatCannotPlayAreRefusedWithTheirPlace) {
  const std::string file = "game: holdem\nagents: [caller]\nrules:\n  ";
  EXPECT_EQ(refusal_of(file + "stack: 1"), "t.yaml:4:10: stack: 1 is below the big blind of 2");
  EXPECT_THAT(refusal_of(file + "stacks: [9, 9, 9]"),
              testing::HasSubstr("t.yaml:4:11: stacks: there are 2 seats"));
}

}  // namespace
}  // namespace croupier::test
