// Training `learned`, through the API.
#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "croupier/api/croupier.h"
#include "croupier/tests/support/folder.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// In each round the seat is shown a color and a number, and gets a point for saying both. It has no `encode`,
// and its view has a text that is never the same twice.
struct Echo {
  static constexpr std::string_view kName = "echo";
  static constexpr std::string_view kSummary = "say what you see";
  static constexpr Range<int> kSeats{1, 1};
  static constexpr int kRounds = 10;

  struct Rules {};
  struct Say : AnswerWithAmount {
    static constexpr std::string_view kName = "say";
    static constexpr ActionSet kWithAmount = ActionSet::first(3);
    static std::string action_name(Action color) {
      return std::array{"red", "green", "blue"}.at(color.index());
    }
  };
  using Event = std::variant<Say>;

  struct View {
    Action color;
    int number = 0;
    std::uint64_t noise = 0;
    Value fields() const {
      return Value::Map{
          {"color", Say::action_name(color)}, {"number", number}, {"noise", std::to_string(noise)}};
    }
  };

  static GameInfo describe(const Rules& /*rules*/) {
    return {.score = {"points", {0, kRounds}}, .ranked_by_score = true};
  }

  Echo(const Rules& /*rules*/, int /*seats*/) {}
  void start(Table<Echo>& table) {
    shown = {Action(table.deck().below(3)), table.deck().below(2), table.deck()()};
    table.ask<Say>(Seat(0), ActionSet::first(3), {0, 1});
  }
  void on(Say say, Table<Echo>& table) {
    points += say.action == shown.color && say.amount == shown.number ? 1 : 0;
    ++rounds < kRounds ? start(table) : table.finish({Seat(0)});
  }
  View view(Seat /*seat*/) const { return shown; }
  int score(Seat /*seat*/) const { return points; }

  View shown;
  int points = 0;
  int rounds = 0;
};

class Trainings : public FolderTest {
 protected:
  static Tournament tournament(const std::string& yaml) {
    Registry registry = built_ins();
    registry.add_game<Echo>();
    return load(Source::text(yaml), registry);
  }

  static std::string refusal(const std::string& yaml) {
    try {
      tournament(yaml);
      return "accepted";
    } catch (const InputError& error) {
      return error.what();
    }
  }

  std::string weights_of(const std::string& yaml, int threads) {
    const std::string out = std::to_string(++runs_);
    const Results results = run(tournament(yaml), {.threads = threads, .out = folder() / out}).results;
    return read(out + "/agents/" + results.prepared.at(0).file);
  }

  int runs_ = 0;
};

TEST_F(Trainings, ATinyGameIsLearnedFromItsViewAlone) {
  for (const std::string seed : {"1", "2"}) {
    const Results results =
        run(tournament("{game: echo, games: 300, agents: [{type: learned, params: {decisions: 30000, seed: " +
                       seed + "}}]}"))
            .results;
    EXPECT_GT(results.variants[0].standings[0].score.mean, 9.5);  // Random play gets 1.67.
    EXPECT_NEAR(results.prepared.at(0).curve.front().estimate.mean, 10.0 / 6, 0.6);
    EXPECT_GT(results.prepared.at(0).curve.back().estimate.mean, 9.5);
  }
}

TEST_F(Trainings, TheWeightsAreTheSameBytesOnAnyThreadsAndInstructions) {
  const std::string yaml = "{game: spades, games: 2, agents: [{type: learned, params: {decisions: 3000}}]}";
  const std::string first = weights_of(yaml, 1);
  EXPECT_TRUE(weights_of(yaml, 3) == first);
  const auto targets = hwy::SupportedAndGeneratedTargets();
  EXPECT_GT(targets.size(), 1);
  for (const auto target : targets) {
    hwy::SetSupportedTargetsForTest(target);
    hwy::GetChosenTarget().Update(target);
    EXPECT_TRUE(weights_of(yaml, 2) == first) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_FALSE(
      weights_of("{game: spades, games: 2, agents: [{type: learned, params: {decisions: 3000, seed: 2}}]}",
                 1) == first);
}

TEST_F(Trainings, EveryGameTrainsUnderEveryMeasure) {
  for (const std::string setup :
       {"game: war, rank_by: place, seats: 3, rules: {max_turns: 50}",
        "game: heart_attack, rules: {max_flips: 50}",
        "game: uno, seats: 3, rank_by: score, rules: {jump_in: on, seven_zero: on}",
        "game: holdem, seats: 4, rank_by: win_rate", "game: blackjack, rules: {rounds: 3}",
        "game: video_poker, seats: 1, rules: {max_bet: 5}"}) {
    const Results results =
        run(tournament("{" + setup + ", games: 6, agents: [{type: learned, params: {decisions: 1000}}]}"))
            .results;
    EXPECT_EQ(results.variants[0].games, 6) << setup;
    EXPECT_EQ(results.prepared.at(0).curve.size(), 9) << setup;
  }
}

TEST_F(Trainings, AGameWithoutChoicesTrainsNothingAndSaysSo) {
  std::vector<std::string> notices;
  const Results results =
      run(tournament("{game: war, games: 2, rules: {winnings: side_pile, max_turns: 20}, agents: [learned]}"),
          {.on_notice = [&](const std::string& notice) { notices.push_back(notice); }})
          .results;
  EXPECT_THAT(notices, ElementsAre(HasSubstr("nothing to train")));
  EXPECT_EQ(results.prepared.at(0).decisions, 0);
}

TEST_F(Trainings, VariantsThatDifferInNothingThatMattersShareOne) {
  const Tournament sweep = tournament(
      "{game: uno, games: 2, agents: [{type: learned, params: {decisions: 1000}}, greedy], "
      "sweep: {seed: [1, 2], agents.greedy.params.attack: [0, 9], rules.hand_size: [3, 4]}}");
  EXPECT_EQ(sweep.trainings(), 2);
  std::vector<std::string> notices;
  run(sweep, {.out = folder(), .on_notice = [&](const std::string& notice) { notices.push_back(notice); }});
  EXPECT_THAT(notices, ElementsAre("2 trainings come first."));
  EXPECT_EQ(files_in("agents").size(), 2);
}

TEST_F(Trainings, AStopLeavesNoFile) {
  StopFlag stop;
  const RunOptions options{
      .out = folder(), .stop = &stop, .on_preparing = [&](const Preparing&) { stop.raise(); }};
  EXPECT_THROW(run(tournament("{game: uno, agents: [learned]}"), options), Stopped);
  EXPECT_THAT(files_in(""), ElementsAre(".lock"));
}

TEST_F(Trainings, AFolderWithAnUnfinishedRunIsRefusedBeforeTheTraining) {
  StopFlag stop;
  run(tournament("{game: uno, games: 1e9, agents: [greedy]}"),
      {.out = folder(), .on_progress = [&](const Progress&) { stop.raise(); }, .stop = &stop});
  EXPECT_THROW(
      run(tournament("{game: uno, agents: [{type: learned, params: {decisions: 1000}}]}"), {.out = folder()}),
      InputError);
  EXPECT_FALSE(exists("agents"));
}

TEST_F(Trainings, WhatCannotBeTrainedIsRefusedWithItsPlace) {
  const auto agents = [](const std::string& list) { return refusal("{game: uno, agents: {" + list + "}}"); };
  EXPECT_THAT(agents("A: {type: learned, params: {against: gredy}}, greedy: {}"),
              HasSubstr(":1:59: unknown agent \"gredy\"; did you mean"));
  EXPECT_THAT(agents("A: {type: learned, params: {against: A}}"), HasSubstr("goes in a circle"));
  EXPECT_THAT(agents("A: {type: learned, params: {against: B}}, B: {type: learned, params: {against: A}}"),
              HasSubstr("goes in a circle"));
  EXPECT_THAT(agents("A: {type: learned, params: {file: nowhere}}"), HasSubstr("there is no file"));
  EXPECT_THAT(agents("A: {type: learned, params: {file: x, decisions: 1000}}"),
              HasSubstr("takes the place of training"));
  EXPECT_THAT(
      refusal(
          "{game: uno, agents: [learned, greedy], tune: {agent: learned, params: {seed: {from: 0, to: 9}}}}"),
      HasSubstr("cannot be tuned"));
}

// A raise takes the blind of `folder` from either seat, which is 1 chip in one and 2 in the other.
TEST_F(Trainings, TheExploitersGainIsThatOfTheBestResponse) {
  const Results results =
      exploit(tournament("{game: holdem, games: 2000, agents: [caller, folder], stop: {decided: true}}"),
              "folder", {40'000})
          .results;
  EXPECT_NEAR(exploits_in(results).at(0).gain.mean, 1.5, 0.1);
  EXPECT_THAT(exploit_summary(results), HasSubstr("folder can be beaten by at least"));
}

TEST_F(Trainings, TheExploiterKeepsWhatVariantsSetOfItsVictimAndIsNoFaster) {
  const std::string agents = "{game: uno, agents: {v1: greedy, v1.5: greedy}, ";
  const Tournament swept =
      tournament(agents + "sweep: {agents.v1.5.params.attack: [1, 2], reaction: [1s, 2s, 3s]}}");
  std::size_t variants = 0;
  const auto count_variants = [&](const Tournament& derived) {
    variants = derived.variants().size();
    return croupier::Run{};
  };
  exploit(swept, "v1", {.play = count_variants});
  EXPECT_EQ(variants, 3);
  exploit(swept, "v1.5", {.play = count_variants});
  EXPECT_EQ(variants, 6);
  EXPECT_THROW(exploit(tournament(agents + "sweep: {agents.v1.reaction: [1s, 2s]}}"), "v1"), InputError);
}

TEST_F(Trainings, AnAgentIsNeverCalledSafe) {
  const Tournament alone =
      tournament("{game: blackjack, seats: 1, games: 500, rules: {rounds: 1}, agents: [basic]}");
  EXPECT_THAT(exploit_summary(exploit(alone, "basic", {1000}).results),
              HasSubstr("does not show that there is none"));
}

}  // namespace
}  // namespace croupier::test
