#include "croupier/games/spades/spades.h"

#include <gmock/gmock.h>

#include "croupier/framework/text.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

// Each seat holds one whole suit, so the last seat has every spade and takes every trick.
std::string suit_each() {
  std::vector<std::string> names;
  names.reserve(kDeckSize);
  for (const Card card : kStandardDeck) names.push_back(card.name());
  return "deck: [" + join(names, ", ") + "]";
}

Scene& play_out_hand(Scene& scene) {
  for (int card = 0; card < kDeckSize; ++card) {
    const std::string asked = scene.asked();
    scene.play({asked.substr(asked.size() - 2)});
  }
  return scene;
}

std::string scores_after(const std::vector<std::string>& bids, const std::string& rules = "") {
  Scene scene("spades", suit_each() + ", " + rules, 4);
  return play_out_hand(scene.play(bids)).scores();
}

TEST(Spades, AContractScoresTenATrickAndOneABagOrLosesTenATrick) {
  EXPECT_EQ(scores_after({"1", "2", "2", "7"}), "[-30, 94, -30, 94]");
  EXPECT_EQ(scores_after({"1", "1", "1", "13"}), "[-20, -140, -20, -140]");
}

TEST(Spades, ANilScoresAHundredEitherWayAndItsTricksCountForTheTeam) {
  EXPECT_EQ(scores_after({"0", "5", "1", "0"}), "[90, -42, 90, -42]");
}

TEST(Spades, TheTenthBagCostsAHundred) {
  EXPECT_EQ(scores_after({"1", "1", "1", "2"}), "[-20, -60, -20, -60]");
}

TEST(Spades, UnderNilTricksBagsAFailedNilDoesNotHelpThePartner) {
  EXPECT_EQ(scores_after({"0", "5", "1", "0"}, "nil_tricks: bags"), "[90, -237, 90, -237]");
}

TEST(Spades, TheBagPenaltyIsARule) {
  EXPECT_EQ(scores_after({"1", "1", "1", "2"}, "bag_penalty: 0"), "[-20, 40, -20, 40]");
  EXPECT_EQ(scores_after({"1", "1", "1", "2"}, "bag_penalty: 500"), "[-20, -460, -20, -460]");
}

TEST(Spades, SteadyAvoidsBagsOnlyIfTheyCost) {
  const auto bags = [](const std::string& penalty) {
    const std::string file =
        "{game: spades, games: 500, agents: [steady, random], rules: {bag_penalty: " + penalty + "}}";
    return metric_of(standing_of(play(file), "steady").metrics, "bags").mean;
  };
  EXPECT_GT(bags("0").low, bags("100").high);
}

TEST(Spades, SeatsFollowSuitAndTheHighestCardOfTheSuitLedWins) {
  Scene scene("spades", "deck: [KH, AH, 2H, 3H, 2S]", 4);
  EXPECT_THAT(scene.play({"1", "1", "1", "1"}).asked(), testing::MatchesRegex("1 play:( .[CDH])+"));
  EXPECT_THAT(scene.play({"KH"}).asked(), testing::MatchesRegex("2 play:( .H)+"));
  EXPECT_THAT(scene.play({"AH", "2H", "3H"}).asked(), testing::StartsWith("2 play"));
  EXPECT_EQ(scene.sees(1, "tricks"), "[0, 1, 0, 0]");
}

TEST(Spades, AnySpadeTakesTheTrickAndBreaksSpades) {
  Scene scene("spades", suit_each(), 4);
  EXPECT_THAT(scene.play({"1", "1", "1", "1", "AC", "AD", "AH", "2S"}).asked(),
              testing::StartsWith("4 play: AS"));
  EXPECT_EQ(scene.sees(1, "spades_broken"), "true");
}

TEST(Spades, TheFirstSeatMovesOnAndBagsCarryOver) {
  Scene scene("spades", "hands: 2, " + suit_each(), 4);
  EXPECT_THAT(play_out_hand(scene.play({"1", "2", "2", "7"})).asked(), testing::StartsWith("2 bid: 0 1"));
  EXPECT_EQ(scene.sees(1, "bags"), "[0, 4, 0, 4]");
}

TEST(Spades, AGameToATargetEndsWhenATeamLeadsWithItOrSinksOrAtTheCap) {
  const auto ending = [](const std::string& rules, const std::vector<std::string>& bids) {
    Scene scene("spades", rules + ", " + suit_each(), 4);
    play_out_hand(scene.play(bids)).asked();
    return scene.table().over() ? ending_name(scene.table().outcome().ending) : std::string("goes on");
  };
  EXPECT_EQ(ending("target_score: 94", {"1", "2", "2", "7"}), "finished");
  EXPECT_EQ(ending("target_score: 95", {"1", "2", "2", "7"}), "goes on");
  EXPECT_EQ(ending("target_score: 95", {"10", "2", "10", "7"}), "finished");
  EXPECT_EQ(ending("target_score: 95, max_hands: 1", {"1", "2", "2", "7"}), "unfinished");
}

TEST(Spades, NoImaginedHandHoldsASuitThatItsSeatFailedToFollow) {
  const spades::Rules rules;
  int voids = 0;
  for (int seed = 0; seed < 50; ++seed) {
    Random random(seed);
    Table<spades::Spades> table(rules, 4);
    table.start(DealKey(random));
    while (const std::optional<Question> question = table.step()) {
      const spades::View view = table.game().view(question->seat);
      Table<spades::Spades> imagined(rules, 4);
      imagined.imagine(view, random);
      for (const Seat seat : table.seats()) {
        ASSERT_TRUE((imagined.game().view(seat).hand() & view.lacks(seat)).empty()) << seed;
        ASSERT_TRUE((table.game().view(seat).hand() & view.lacks(seat)).empty()) << seed;
        ASSERT_EQ(imagined.game().view(seat).hand().size(), table.game().view(seat).hand().size()) << seed;
        voids += view.lacks(seat).empty() ? 0 : 1;
      }
      table.answer(*question, random.pick(question->legal), {});
    }
  }
  EXPECT_GT(voids, 1000);
}

TEST(SpadesReference, SteadyWinsOverNinetyPercentOfHandsAgainstRandom) {
  EXPECT_GT(standing_of(play("{game: spades, games: 4000, agents: [steady, random]}"), "steady").win_rate.low,
            0.9);
}

}  // namespace
}  // namespace croupier::test
