#include <gmock/gmock.h>

#include "croupier/framework/card.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::StartsWith;

Scene war_with(const std::string& hands, const std::string& rules = "", int seats = 2) {
  return {"war", "starting_hands: [" + hands + "], " + rules, seats};
}

// Who takes the first pot, with how many cards in it, and what the seats hold meanwhile.
std::string first_pot(Scene scene) {
  return scene.asked().substr(0, 1) + " takes " + scene.sees(1, "pot") + " " + scene.cards_held();
}

TEST(War, AllCardsAreDealtOneAtATimeFromSeatOne) {
  EXPECT_EQ(first_pot(Scene("war", "deck: [2, K, 5]", 3)), "2 takes 3 [17, 16, 16]");
}

TEST(War, TheAceIsLowUnlessTheRuleSaysHigh) {
  EXPECT_EQ(first_pot(war_with("[A], [2]")), "2 takes 2 [0, 0]");
  EXPECT_EQ(first_pot(war_with("[A], [K]", "ace: high")), "1 takes 2 [0, 0]");
}

TEST(War, OnlyTheTiedSeatsGoToWarAndEachRoundTakesTime) {
  Scene scene = war_with("[9, 2, 2, 3], [4, K, K, K], [9, 2, 2, 4]", "face_down: 2, flip_time: 3s", 3);
  EXPECT_THAT(scene.asked(),
              StartsWith("3 pick_up: shuffle high_first low_first own_first own_last by_seat"));
  EXPECT_EQ(scene.cards_held(), "[0, 3, 0]");
  EXPECT_EQ(scene.table().now(), 12s);
}

TEST(War, AWholeWarHoweverDeepIsOneTurn) {
  Scene scene = war_with("[9, 2, 5, 2, K], [9, 3, 5, 3, Q]");
  EXPECT_THAT(scene.play({"shuffle"}).winners(), ElementsAre(1));
  EXPECT_EQ(scene.measured("turns"), 1);
  EXPECT_EQ(scene.measured("wars"), 1);
  EXPECT_EQ(scene.measured("deepest_war"), 2);
}

TEST(War, AShortSeatYieldsOrLosesItsCards) {
  EXPECT_EQ(first_pot(war_with("[9, K], [9, 2, 3]")), "2 takes 2 [1, 2]");
  EXPECT_EQ(first_pot(war_with("[9, K], [9, 2, 3]", "short_war: lose")), "2 takes 3 [0, 2]");
}

TEST(War, IfNoSeatCanPayTheLargestHandAndThenTheLowestSeatTakesThePot) {
  EXPECT_EQ(first_pot(war_with("[9, K], [9, 2, 3]", "face_down: 3, short_war: lose")), "2 takes 3 [0, 2]");
  EXPECT_EQ(first_pot(war_with("[9, 2], [9, K]")), "1 takes 2 [1, 1]");
}

TEST(War, UnderLastCardAShortSeatFightsWithWhatItHas) {
  const std::string rule = "short_war: last_card, face_down: 2";
  EXPECT_EQ(first_pot(war_with("[9, 2, K], [9, 3, 3, Q, 4]", rule)), "1 takes 7 [0, 1]");
  EXPECT_EQ(first_pot(war_with("[9], [9, K, K, 8]", rule)), "1 takes 5 [0, 0]");
  EXPECT_EQ(first_pot(war_with("[9, 5], [9, 5]", rule)), "1 takes 4 [0, 0]");
}

TEST(War, SeatsMayConcedeInSeatOrderAndTheLastOneLeftTakesThePot) {
  Scene scene = war_with("[9, 2, 3], [9, 2, 4], [9]", "concede: true", 3);
  EXPECT_EQ(scene.asked(), "1 war: fight concede");
  EXPECT_EQ(scene.choice_of("{type: pickup, params: {concede_below: 2}}"), "fight");
  EXPECT_EQ(scene.choice_of("{type: pickup, params: {concede_below: 3}}"), "concede");
  EXPECT_EQ(first_pot(std::move(scene.play({"concede", "concede"}))), "3 takes 3 [2, 2, 0]");
}

TEST(War, EachOrderPutsThePotUnderTheHandItsOwnWay) {
  for (const auto& [order, played] : {std::pair{"high_first", "Q99543"},
                                      {"low_first", "34599Q"},
                                      {"own_first", "94Q935"},
                                      {"own_last", "93594Q"},
                                      {"by_seat", "93594Q"}}) {
    Scene scene = war_with("[9, 3, 5, K, K, K, K, J, J], [9, 4, Q]");
    scene.play({order}).table().clear_trace();
    scene.play(std::vector<std::string>(5, "own_first")).asked();
    std::string shown;
    for (const TraceEntry& entry : scene.table().trace()) {
      if (entry.event == "shows" && entry.seat == Seat(1))
        shown += rank_name(entry.get<Card>("card")->rank());
    }
    EXPECT_THAT(shown, StartsWith(played)) << order;
  }
}

TEST(War, ShuffleHandsShufflesEachHandOnItsOwn) {
  std::set<std::string> takers;
  for (int deal = 0; deal < 30; ++deal)
    takers.insert(first_pot(Scene("war", "starting_hands: [[2, K], [7]], shuffle_hands: true", 2, deal)));
  EXPECT_THAT(takers, ElementsAre("1 takes 2 [1, 0]", "2 takes 2 [1, 0]"));
}

TEST(War, BadStartingHandsAreRefused) {
  const auto refusal = [](const std::string& hands) {
    return refusal_of("{game: war, agents: [pickup], rules: {starting_hands: " + hands + "}}");
  };
  EXPECT_THAT(refusal("[[AS], [AS]]"), testing::HasSubstr("\"AS\" is used too often"));
  EXPECT_THAT(refusal("[[AS], [15]]"), testing::HasSubstr("no card \"15\""));
  EXPECT_THAT(refusal("[[AS], []]"), testing::HasSubstr("at least one card"));
  EXPECT_THAT(refusal("[[AS]]"), testing::HasSubstr("give 2 hands, not 1"));
}

}  // namespace
}  // namespace croupier::test
