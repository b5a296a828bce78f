#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/agents/uno/memory.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/play/signature.h"

namespace croupier::test {
namespace {

// Seat 1 is dealt the first, third, ... cards; the last but one is turned up.
std::string uno_choice(const std::string& agent, const std::string& deck,
                       const std::vector<std::string>& moves = {}, std::uint64_t deal = 0) {
  return Scene("uno", "hand_size: 4, deck: [" + deck + "]", 2, deal).play(moves).choice_of(agent);
}

TEST(StrongAgents, FindTheChainThatGoesOutAtOnce) {
  for (const char* agent : {"expert", "ismcts"}) {
    EXPECT_EQ(uno_choice(agent, "R-skip, Y1, R+2, Y2, G+2, Y3, G5, Y4, R9"), "R-skip") << agent;
  }
}

TEST(StrongAgents, ChooseTheSameWhateverTheCardsThatTheyCannotSee) {
  for (const char* agent : {"expert", "{type: ismcts, params: {iterations: 30}}"}) {
    const std::vector<std::string> moves{"R1", "R8"};
    const std::string choice = uno_choice(agent, "R1, R8, R3, Y2, G8, Y3, B8, Y4, R9", moves);
    for (const char* deck : {"R1, R8, R3, G2, G8, G3, B8, G4, R9", "R1, R8, R3, B2, G8, wild, B8, B+2, R9",
                             "R1, R8, R3, R2, G8, R4, B8, R5, R9"}) {
      for (int deal = 1; deal < 4; ++deal) EXPECT_EQ(uno_choice(agent, deck, moves, deal), choice) << agent;
    }
  }
}

TEST(Expert, NamesTheColorThatItsRivalLacked) {
  // Seat 2 draws on the first color, and seat 1 is left with one card of that color and one of another.
  EXPECT_EQ(uno_choice("expert", "R1, Y2, wild, Y3, R5, Y4, G5, Y6, R9, B7", {"R1", "draw", "wild"}), "red");
  EXPECT_EQ(uno_choice("expert", "G1, Y2, wild, Y3, R5, Y4, G5, Y6, G9, B7", {"G1", "draw", "wild"}),
            "green");
}

TEST(Expert, CountsEveryCopyThatItCannotSee) {
  for (const int decks : {1, 2}) {
    uno::Rules rules;
    rules.decks = decks;
    rules.without = {uno::Card(uno::kRed, uno::Face::kSkip)};
    Table<uno::Uno> table(rules, 3);
    Random random(1);
    for (int deal = 0; deal < 5; ++deal) {
      table.start(DealKey(random));
      while (const std::optional<Question> question = table.step()) {
        const uno::View view = table.game().view(question->seat);
        const uno::Unseen unseen(view);
        for (const uno::Card card : uno::kAllCards) {
          const int seen =
              view.hand().count(card) + view.discards().count(card) + (card == view.top() ? 1 : 0);
          ASSERT_EQ(unseen.count({card}), rules.copies(card) - seen) << card.name() << " of " << decks;
        }
        table.answer(*question, random.pick(question->legal), {});
      }
    }
  }
}

TEST(Expert, BeatsGreedyAndPlaysUnderEveryRule) {
  EXPECT_GT(standing_of(play("{game: uno, games: 20000, agents: [expert, greedy]}"), "expert").win_rate.low,
            0.57);
  const VariantResult party = play(
      "{game: uno, seats: 4, games: 4000, agents: [expert, {type: random, copies: 3}], rules: {stacking: "
      "true, "
      "jump_in: true, seven_zero: true, uno_call: true, voluntary_draw: true, wild_four: challenge, "
      "draw_to_match: true}}");
  EXPECT_EQ(party.pairs[0].better, "expert");
}

TEST(Ismcts, PlaysForScoreAtVideoPoker) {
  EXPECT_EQ(Scene("video_poker", "deck: [AS, KS, QS, JS, TS]", 1).choice_of("ismcts"), "hold 1 2 3 4 5");
  EXPECT_THAT(Scene("video_poker", "deck: [9S, 9D, 9H, 2C, 5D]", 1)
                  .choice_of("{type: ismcts, params: {iterations: 20000}}"),
              testing::StartsWith("hold 1 2 3"));
}

// Folding loses the game for certain, so an agent that wants to win never folds, however many chips it costs.
TEST(Ismcts, PlaysForTheTournamentsMeasure) {
  const auto showdowns = [](const char* measure) {
    const VariantResult result =
        play(fmt::format("{{game: holdem, games: 40, rank_by: {}, rules: {{deck: [7C, 7D, 2H, 2S], "
                         "stack: 10}}, "
                         "agents: [raiser, {{type: ismcts, params: {{iterations: 500}}}}]}}",
                         measure));
    return metric_of(standing_of(result, "ismcts").metrics, "showdown").mean.mean;
  };
  EXPECT_LT(showdowns("score"), 0.7);
  EXPECT_GT(showdowns("win_rate"), 0.9);
  EXPECT_GT(showdowns("place"), 0.9);
}

TEST(Ismcts, TheSignatureFollowsItsMeasure) {
  const auto signature = [](const char* agent, const char* measure) {
    return behavior_signature(
        spec_of(fmt::format("{{game: holdem, agents: [{}], rank_by: {}}}", agent, measure)));
  };
  EXPECT_NE(signature("ismcts", "win_rate"), signature("ismcts", "score"));
  EXPECT_EQ(signature("odds", "win_rate"), signature("odds", "score"));
}

TEST(Ismcts, IsRefusedForAGameWithoutImagine) {
  EXPECT_THAT(refusal_of("game: war\nagents: [ismcts]"), testing::HasSubstr("2:10: ismcts cannot play war"));
}

TEST(Diffusion, CautionTradesSpeedForFewerFalseSlaps) {
  const VariantResult result = play(
      "{game: heart_attack, games: 200, rules: {time_limit: 20s}, agents: "
      "[{name: Rash, type: diffusion, params: {caution: 1}}, {name: Wary, type: diffusion, params: {caution: "
      "4}}]}");
  const auto mean = [&](const char* agent, const char* metric) {
    return metric_of(standing_of(result, agent).metrics, metric).mean;
  };
  EXPECT_LT(mean("Rash", "reaction").high, mean("Wary", "reaction").low);
  EXPECT_GT(mean("Rash", "false_slaps").low, 5 * mean("Wary", "false_slaps").high);
}

TEST(Ismcts, ChoosesAmountsAndPlaysForItsTeam) {
  const std::string search = "{type: ismcts, params: {iterations: 100}}";
  for (const std::string& keys : {"game: holdem, games: 1000, agents: [caller, " + search + "]",
                                  "game: spades, games: 60, agents: [random, " + search + "]"})
    EXPECT_EQ(play("{" + keys + "}").pairs.at(0).better, "ismcts") << keys;
}

}  // namespace
}  // namespace croupier::test
