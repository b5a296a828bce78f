// `learned` in a results folder, and the command `exploit`.
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

class Learned : public ProgramTest {
 protected:
  void SetUp() override {
    write("t.yaml",
          "{game: uno, games: 20, record: games, agents: [{type: learned, params: {decisions: 2000}}, "
          "greedy]}");
  }
};

TEST_F(Learned, ARerunAResumeAndAReplayReuseTheWeights) {
  const Finished run = shell(R"(croupier run t.yaml --out o --no-report && touch -d 2001-01-01 o/agents/* &&
      croupier run t.yaml --out o --no-report --seed 2 && croupier run t.yaml --out o --no-report --seed 2 --games 40 --resume &&
      croupier run t.yaml --out whole --no-report --seed 2 --games 40 && cmp o/games.csv whole/games.csv)");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(shell("date -r o/agents/* +%Y").out, "2001\n");
  for (const std::string stored : {"o", "o/previous"}) {
    const Finished replay = shell("XDG_STATE_HOME=/nowhere croupier replay --json " + stored + " v1m1g7");
    EXPECT_EQ(replay.status, 0);
    EXPECT_EQ(replay.err, "");
  }
  EXPECT_THAT(shell("rm -r o/agents && croupier replay o v1m1g7").err,
              HasSubstr("this file of an agent is missing"));
}

TEST_F(Learned, KeptWeightsPlayTheSameGamesAndAnEditOfThemIsRefusedOnResuming) {
  write("in/kept.yaml",
        "{game: uno, games: 20, record: games, agents: [{type: learned, params: {file: w}}, greedy]}");
  const Finished run = shell(R"(croupier run t.yaml --out o --no-report && cp o/agents/* in/w &&
      croupier run in/kept.yaml --out k --no-report && cmp o/games.csv k/games.csv && croupier check k/tournament.yaml &&
      croupier run t.yaml --out p --no-report --set agents.learned.params.seed=2 && cp p/agents/* in/w &&
      croupier replay k v1m1g1 --json)");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(shell("croupier run in/kept.yaml --out k --resume --games 40").err,
              HasSubstr("the weights of the agent learned changed"));
  EXPECT_THAT(shell("truncate -s 9000 in/w && croupier check in/kept.yaml").err,
              HasSubstr("in/w: these weights cannot be used: the file is cut off"));
}

TEST_F(Learned, TheReportDrawsTheCurve) {
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  EXPECT_THAT(read("o/report.html"), HasSubstr("learned was trained for 2,048 decisions by self-play."));
  EXPECT_TRUE(exists("o/plots/learning-curve-1.png"));
}

TEST_F(Learned, ExploitTrainsAgainstABotAndWritesAnOrdinaryFolder) {
  const Finished run = shell(R"(croupier exploit t.yaml Bot --decisions 1000 --json --no-report \
      --set "agents=[greedy, {name: Bot, type: external, params: {command: [python3, '$EXAMPLES/bot.py']}}]" |
      python3 -c 'import json, sys; one, = json.load(sys.stdin)["variants"]; print(one["agent"], one["exact"], *one["gain"])')");
  EXPECT_EQ(run.out, "Bot False mean low high\n") << run.err;
  EXPECT_THAT(shell("croupier replay results/t-exploit v1m1g1").out, HasSubstr("exploiter"));
  EXPECT_THAT(shell("croupier exploit t.yaml gredy").err, HasSubstr("did you mean \"greedy\""));
}

TEST_F(Learned, ALearnedAgentCanItselfBeExploitedInEachVariant) {
  const Finished run = shell(
      R"(croupier exploit t.yaml learned --decisions 1000 --no-report --set agents.learned.params.against=greedy \
      --set 'sweep={rules.hand_size: [2, 3]}')");
  EXPECT_THAT(run.err, HasSubstr("4 trainings come first."));
  EXPECT_THAT(run.out, HasSubstr("hand_size=3: "));
}

}  // namespace
}  // namespace croupier::test
