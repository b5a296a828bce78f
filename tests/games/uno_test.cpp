#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/games/uno/hand.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

// Deals these hands, turns up the first card of `stock`, and leaves its others on top.
Scene uno_with(const std::vector<std::string>& hands, const std::string& stock, const std::string& rules = "",
               std::uint64_t deal = 0) {
  std::string deck;
  const std::size_t size = words_of(hands[0]).size();
  for (std::size_t i = 0; i < size; ++i) {
    for (const std::string& hand : hands) deck += words_of(hand).at(i) + ",";
  }
  for (const std::string& card : words_of(stock)) deck += card + ",";
  return {"uno", fmt::format("hand_size: {}, deck: [{}], {}", size, deck, rules),
          static_cast<int>(hands.size()), deal};
}

TEST(UnoHand, CountsUpToFourCopies) {
  uno::Hand hand;
  for (int i = 0; i < 4; ++i) hand.add(uno::kWild);
  hand.add(uno::Card(uno::kBlue, uno::Face::kSeven));
  hand.remove(uno::kWild);
  EXPECT_EQ(hand.to_value().show(), "[B7, wild, wild, wild]");
  EXPECT_EQ(hand.points(), 157);
  EXPECT_EQ(hand.longest_color(), uno::kBlue);
}

TEST(Uno, ACardPlaysOnItsColorOrFaceAndIdenticalCardsAreOneAction) {
  EXPECT_EQ(uno_with({"R1 R1 G5 B9 wild", "Y1 Y2 Y3 Y4 Y6"}, "R5").asked(), "1 turn: R1 G5 wild");
}

TEST(Uno, AfterAWildOnlyTheNamedColorPlays) {
  EXPECT_EQ(uno_with({"wild G1", "R5 B7"}, "R1").play({"wild", "blue"}).asked(), "2 turn: B7");
}

TEST(Uno, AWildFourPlaysOnAWildFourWhenTheColorIsLackingUnderStrictToo) {
  for (const char* rule : {"wild_four: free", "wild_four: strict"}) {
    Scene scene = uno_with({"wild+4 G1", "Y1 Y2", "wild+4 R3"}, "B9", rule);
    EXPECT_EQ(scene.play({"wild+4", "green"}).asked(), "3 turn: wild+4") << rule;
  }
}

TEST(Uno, StrictForbidsAWildFourWithTheColorInHand) {
  EXPECT_EQ(uno_with({"wild+4 R1", "Y1 Y2"}, "R9", "wild_four: strict").asked(), "1 turn: R1");
}

TEST(Uno, TheTurnedUpCardActsOnTheFirstSeat) {
  const std::vector<std::string> hands{"R1 R2", "R3 R4", "R5 R6"};
  EXPECT_EQ(uno_with(hands, "R-skip").asked(), "2 turn: R3 R4");
  EXPECT_EQ(uno_with(hands, "R-reverse").play({"R5"}).asked(), "2 turn: R3 R4");
  EXPECT_EQ(uno_with(hands, "wild").play({"red"}).asked(), "1 turn: R1 R2");
  EXPECT_EQ(uno_with(hands, "wild+4 R9").sees(1, "top"), "R9");
  EXPECT_EQ(uno_with(hands, "R7", "seven_zero: true").asked(), "1 turn: R1 R2");
  Scene two = uno_with({"G+2 R2", "R3 R4"}, "R+2", "stacking: true");
  EXPECT_EQ(two.asked(), "2 turn: R3 R4");
  EXPECT_EQ(two.cards_held(), "[4, 2]");
  EXPECT_EQ(uno_with(hands, "R+2 B1 B2", "draw_skips: false").asked(), "1 turn: R1 R2");
}

TEST(Uno, ReverseWithTwoSeatsActsAsSkip) {
  EXPECT_EQ(uno_with({"R-reverse R1", "R2 R3"}, "R9").play({"R-reverse"}).asked(), "1 turn: R1");
}

TEST(Uno, SkipAndReverseMoveTheTurn) {
  const std::vector<std::string> hands{"R-skip R-reverse", "R1 R2", "R3 R4", "R5 R6"};
  EXPECT_EQ(uno_with(hands, "R9").play({"R-skip"}).asked(), "3 turn: R3 R4");
  EXPECT_EQ(uno_with(hands, "R9").play({"R-reverse"}).asked(), "4 turn: R5 R6");
}

TEST(Uno, ADrawnCardIsPlayedAtOnceUnlessTheRuleIsOff) {
  const std::vector<std::string> hands{"G1 G2", "R3 R4"};
  Scene scene = uno_with(hands, "R9 R7", "draw_time: 3s");
  EXPECT_EQ(scene.act(1, "draw", 2s).sees(1, "top"), "R7");
  EXPECT_EQ(scene.table().now(), 5s);
  EXPECT_EQ(uno_with(hands, "R9 R7", "play_drawn: false").play({"draw"}).cards_held(), "[3, 2]");
}

TEST(Uno, DrawToMatchDrawsUntilACardPlays) {
  Scene scene = uno_with({"G1 G2", "R3 R4"}, "R9 B1 B2 Y9", "draw_to_match: true");
  EXPECT_EQ(scene.play({"draw"}).cards_held(), "[4, 2]");
  EXPECT_EQ(scene.sees(1, "top"), "Y9");
}

TEST(Uno, StackedPenaltiesAddUpAndASeatThatCanAnswerMust) {
  Scene scene = uno_with({"R+2 R1 R2", "G+2 wild+4 R3", "Y1 Y2 Y3"}, "R9", "stacking: true");
  EXPECT_EQ(scene.play({"R+2"}).asked(), "2 penalty: G+2");
  EXPECT_EQ(scene.play({"G+2"}).cards_held(), "[2, 2, 7]");
  EXPECT_EQ(scene.sees(1, "current"), "1");
}

TEST(Uno, AWildFourStacksUnderStrictEvenWithTheColorInHand) {
  Scene scene = uno_with({"wild+4 B1", "wild+4 G3"}, "R9", "stacking: true, wild_four: strict");
  EXPECT_EQ(scene.play({"wild+4", "green"}).asked(), "2 penalty: wild+4");
}

TEST(Uno, ALastDrawCardIsStillDrawnAndCannotBeAnswered) {
  Scene scene = uno_with({"R+2", "G+2"}, "R9 B5 wild", "stacking: true");
  EXPECT_THAT(scene.play({"R+2"}).winners(), ElementsAre(1));
  EXPECT_EQ(scene.measured("points"), 20 + 5 + 50);
  EXPECT_EQ(scene.measured("turns"), 1);
  EXPECT_EQ(scene.measured("cards_drawn", 2), 2);
}

TEST(Uno, TenSeatsThatAlwaysDrawEmptyTheStockAndTheCapEndsTheGame) {
  Scene scene("uno", "voluntary_draw: true, play_drawn: false, max_turns: 200", 10);
  if (scene.asked().starts_with("1 color")) scene.play({"red"});
  const std::string top = scene.sees(1, "top");
  scene.play(std::vector<std::string>(200, "draw"));
  EXPECT_EQ(scene.winners().size(), 10);
  EXPECT_EQ(scene.table().outcome().ending, Ending::kUnfinished);
  EXPECT_EQ(scene.sees(1, "stock"), "0");
  EXPECT_EQ(scene.sees(1, "top"), top);
  EXPECT_EQ(scene.table().cards().list().size(), 108);
}

TEST(Uno, SwappingAHiddenCardChangesNeitherTheViewNorTheSeededDecision) {
  Scene one = uno_with({"R1 R2 G9 wild", "Y1 Y2 Y3 B4"}, "R9 G7");
  Scene other = uno_with({"R1 R2 G9 wild", "Y1 Y2 Y3 G7"}, "R9 B4");
  EXPECT_EQ(one.table().view(Seat(0)), other.table().view(Seat(0)));
  EXPECT_NE(one.table().view(Seat(1)), other.table().view(Seat(1)));
  for (const AgentType* agent : registry().agents(registry().game("uno"))) {
    for (int seed = 0; seed < 4 && agent->name != "external" && !agent->load; ++seed) {
      EXPECT_EQ(one.choice_of(agent->name, seed), other.choice_of(agent->name, seed)) << agent->name;
    }
  }
}

TEST(Uno, ATableImaginedFromOneSeatsViewPlaysOutAndLeavesTheRealOneAlone) {
  Scene scene = uno_with({"R1 R2 G9", "R3 Y2 Y3"}, "R9");
  EXPECT_EQ(scene.play({"R1"}).asked(), "2 turn: R3");
  const Value before = scene.table().view(Seat(0));
  Random random(1);
  const std::unique_ptr<AnyTable> imagined = scene.table().imagine(Seat(1), random);
  EXPECT_EQ(imagined->view(Seat(1)), scene.table().view(Seat(1)));
  EXPECT_NE(imagined->view(Seat(0)), before);
  while (const auto question = imagined->step())
    imagined->answer(*question, random.pick(question->legal), 1s);
  EXPECT_EQ(imagined->outcome().ending, Ending::kFinished);
  EXPECT_EQ(scene.table().view(Seat(0)), before);
}

TEST(Uno, TooManyCardsToDealIsAnError) {
  EXPECT_THAT(refusal_of("{game: uno, seats: 10, rules: {hand_size: 11}, agents: [random]}"),
              testing::HasSubstr("1:43: hand_size: 10 seats with 11 cards each need 110"));
}

TEST(Uno, ADeckIsRefusedByTheNameOfItsBadCard) {
  EXPECT_THAT(refusal_of("{game: uno, rules: {deck: [R5, P7]}, agents: [random]}"),
              testing::HasSubstr("no card \"P7\""));
  EXPECT_THAT(refusal_of("{game: uno, rules: {deck: [R0, r0]}, agents: [random]}"),
              testing::HasSubstr("\"r0\" is used too often"));
}

TEST(Greedy, PlaysTheHighestSumAndTheFirstAmongEquals) {
  EXPECT_EQ(uno_with({"R1 R-skip wild", "Y1 Y2 Y3"}, "R9").choice_of("greedy"), "R-skip");
  EXPECT_EQ(uno_with({"R2 R1 B9 B3", "Y1 Y2 Y3 Y4"}, "R9").choice_of("greedy"), "R1");
  EXPECT_EQ(uno_with({"wild+4 wild B3", "Y1 Y2 Y3"}, "R9").choice_of("greedy"), "wild");
  EXPECT_EQ(uno_with({"wild B3 G1", "Y1 Y2 Y3"}, "R9").play({"wild"}).choice_of("greedy"), "green");
}

// ---- The official rules and the house rules ----

TEST(Uno, ARightChallengeMakesTheBlufferDrawAndTheChallengerPlay) {
  Scene scene = uno_with({"wild+4 R1", "G1 G2"}, "R9", "wild_four: challenge");
  EXPECT_EQ(scene.play({"wild+4", "green"}).asked(), "2 penalty: accept challenge");
  EXPECT_EQ(scene.play({"challenge"}).asked(), "2 turn: G1 G2");
  EXPECT_EQ(scene.cards_held(), "[5, 2]");
}

TEST(Uno, OnlyTheChallengerSeesTheChallengedHand) {
  Scene scene = uno_with({"wild+4 R1", "G1 G2", "B1 B2"}, "R9", "wild_four: challenge");
  scene.table().set_tracing(true);
  scene.play({"wild+4", "green", "challenge"}).asked();
  const auto shown = std::ranges::find(scene.table().trace(), "shows", &TraceEntry::event);
  ASSERT_NE(shown, scene.table().trace().end());
  EXPECT_EQ(Value(shown->details()).show(), "{hand: [R1]}");
  EXPECT_EQ(shown->audience, SeatSet{Seat(1)});
}

TEST(Uno, AWrongChallengeCostsTwoMoreCards) {
  Scene scene = uno_with({"wild+4 G9", "G1 G2"}, "R9", "wild_four: challenge");
  EXPECT_EQ(scene.play({"wild+4", "green", "challenge"}).cards_held(), "[1, 8]");
  EXPECT_EQ(scene.asked(), "1 turn: G9");
}

TEST(Uno, InAStackOnlyTheLastWildFourIsJudged) {
  Scene scene = uno_with({"wild+4 R1", "wild+4 Y2", "B1 B2"}, "R9", "wild_four: challenge, stacking: true");
  EXPECT_EQ(scene.play({"wild+4", "green"}).asked(), "2 penalty: wild+4 challenge");
  EXPECT_EQ(scene.play({"wild+4", "blue", "challenge"}).cards_held(), "[1, 1, 12]");
}

TEST(Uno, AVoluntaryDrawMayBeKept) {
  Scene scene = uno_with({"R1 G2", "R3 R4"}, "R9 R7", "voluntary_draw: true");
  EXPECT_EQ(scene.asked(), "1 turn: R1 draw");
  EXPECT_EQ(scene.play({"draw"}).asked(), "1 play_drawn: R7 keep");
  EXPECT_EQ(scene.play({"keep"}).sees(1, "hand"), "[R1, R7, G2]");
}

TEST(Uno, ASevenSwapsHandsAndAZeroPassesThemOn) {
  const std::vector<std::string> hands{"R7 R0", "Y1 Y2", "B1 B2"};
  Scene seven = uno_with(hands, "R9", "seven_zero: true");
  EXPECT_EQ(seven.play({"R7"}).asked(), "1 swap: seat 2 seat 3");
  EXPECT_EQ(seven.play({"seat 3"}).sees(1, "hand"), "[B1, B2]");
  EXPECT_EQ(seven.sees(3, "hand"), "[R0]");
  Scene zero = uno_with(hands, "R9", "seven_zero: true");
  EXPECT_EQ(zero.play({"R0"}).sees(2, "hand"), "[R7]");
  EXPECT_EQ(zero.sees(1, "hand"), "[B1, B2]");
  EXPECT_THAT(uno_with({"R7", "Y1"}, "R9", "seven_zero: true").play({"R7"}).winners(), ElementsAre(1));
}

TEST(Uno, TheFasterOfAJumpAndTheNextTurnWins) {
  const auto race = [](Duration jump) {
    Scene scene = uno_with({"R5 G1", "R6 G2", "R5 G3", "R8 G4"}, "R9", "jump_in: true");
    EXPECT_EQ(scene.play({"R5"}).asked(), "2 turn: R6; 3 jump_in: R5 pass");
    return scene.act(2, "R6", 200ms).act(3, "R5", jump).asked();
  };
  EXPECT_EQ(race(199ms), "4 turn: R8");
  EXPECT_EQ(race(201ms), "3 turn: R5");
}

TEST(Uno, NobodyJumpsOnTheirOwnCardOrOnAPendingPenalty) {
  EXPECT_EQ(uno_with({"R5 R5", "R6 G2"}, "R9", "jump_in: true").play({"R5"}).asked(), "2 turn: R6");
  Scene scene = uno_with({"R+2 G1", "B+2 G2", "R+2 G3"}, "R9", "jump_in: true, stacking: true");
  EXPECT_EQ(scene.play({"R+2"}).asked(), "2 penalty: B+2");
}

TEST(Uno, ACallBeatsACatchOnTheSameTickAndLosesToAFasterOne) {
  const auto race = [](Duration call, std::uint64_t deal) {
    Scene scene = uno_with({"R1 R2", "R3 R4"}, "R9", "uno_call: true", deal);
    EXPECT_EQ(scene.play({"R1"}).asked(), "2 turn: R3 R4; 1 call: call pass; 2 catch: catch pass");
    return scene.act(2, "catch", 1s).act(1, "call", call).act(2, "R3", 2s).cards_held();
  };
  for (int deal = 0; deal < 20; ++deal) EXPECT_EQ(race(1s, deal), "[1, 1]");
  EXPECT_EQ(race(1001ms, 0), "[3, 2]");
}

TEST(Uno, TheNextPlayEndsTheChanceToCatch) {
  Scene scene = uno_with({"R1 R2", "R3 R4", "R5 R6"}, "R9", "uno_call: true");
  scene.play({"R1"}).act(3, "catch", 2s).act(2, "R3", 1s).pass();
  EXPECT_EQ(scene.cards_held(), "[1, 1, 2]");
  EXPECT_EQ(scene.sees(1, "uncalled"), "2");
}

TEST(Uno, HandsArePlayedToTheTargetAndTheFirstSeatMovesOn) {
  Scene scene = uno_with({"R1", "Y9", "Y8"}, "R9", "target_score: 18");
  EXPECT_EQ(scene.play({"R1"}).sees(1, "scores"), "[17, 0, 0]");
  const std::string top = scene.sees(1, "top");
  const char* starter = top.ends_with("reverse")                       ? "1"
                        : top.ends_with("skip") || top.ends_with("+2") ? "3"
                                                                       : "2";
  EXPECT_EQ(scene.sees(1, "current"), starter);
  EXPECT_THAT(uno_with({"R1", "Y9", "Y8"}, "R9", "target_score: 17").play({"R1"}).winners(), ElementsAre(1));
}

TEST(Greedy, NeverDrawsByChoiceBluffsOrChallengesAndSwapsWithTheSmallestHand) {
  const std::string loves_wilds = "{type: greedy, params: {wild: 500}}";
  EXPECT_EQ(uno_with({"wild+4 R1", "G1 G2"}, "R9", "wild_four: challenge, voluntary_draw: true")
                .choice_of(loves_wilds),
            "R1");
  EXPECT_EQ(uno_with({"wild+4 R1", "G1 G2"}, "R9", "wild_four: challenge")
                .play({"wild+4", "red"})
                .choice_of("greedy"),
            "accept");
  Scene scene = uno_with({"G1 G2", "R2 B1", "R7 B2"}, "R9 Y1", "seven_zero: true");
  EXPECT_EQ(scene.play({"draw", "R2", "R7"}).choice_of("greedy"), "seat 2");
}

}  // namespace
}  // namespace croupier::test
