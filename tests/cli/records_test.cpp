// What `record` keeps of each game, and replays from it.
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

class Records : public ProgramTest {};

TEST_F(Records, EventsAreTheLinesOfReplayWithTheirGameOnAnyThreadsAndAfterAResume) {
  write("t.yaml",
        "{game: heart_attack, games: 40, record: events, rules: {max_flips: 30}, metrics: [choices], "
        "agents: [diffusion, gambler]}");
  const Finished run = shell(R"(croupier run t.yaml --out o --no-report --threads 1 &&
      croupier run t.yaml --out p --no-report --games 10 && croupier run t.yaml --out p --no-report --resume &&
      cmp o/events.jsonl p/events.jsonl && cmp o/decisions.jsonl p/decisions.jsonl && test -s o/games.csv)");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(shell("grep -c '\"event\":\"end\"' o/events.jsonl").out, "40\n");
  for (const std::string id : {"v1m1g1", "v1m1g40"}) {
    const Finished replay = shell("croupier replay o --json " + id);
    EXPECT_EQ(replay.err, "");
    EXPECT_TRUE(shell("sed -n 's/^{\"game\":\"" + id + "\",/{/p' o/events.jsonl").out == replay.out) << id;
  }
}

TEST_F(Records, AGameReplaysAfterThePluginOfItsAgentIsDeleted) {
  write("t.yaml", "{game: uno, games: 2, record: decisions, plugins: [mine.so], agents: [fragile, greedy]}");
  ASSERT_EQ(
      shell("cp " CROUPIER_PLUGINS "/libthrows.so mine.so && croupier run t.yaml --out o --no-report").status,
      0);
  const Finished before = shell("croupier replay o v1m1g2 --json");
  const Finished after = shell("rm mine.so && XDG_STATE_HOME=/nowhere croupier replay o v1m1g2 --json");
  EXPECT_EQ(after.err, "");
  EXPECT_THAT(after.out, HasSubstr("fragile"));
  EXPECT_TRUE(after.out == before.out);
}

TEST_F(Records, AReplaySaysIfItsMovesNoLongerGiveTheStoredGame) {
  ASSERT_EQ(shell("croupier run holdem --games 2 --set record=decisions --out o --no-report").status, 0);
  for (const std::string cut : {"1d", "/v1m1g1/d"}) {
    EXPECT_THAT(shell("sed -i " + cut + " o/decisions.jsonl && croupier replay o v1m1g1").err,
                HasSubstr("the stored moves do not fit this game"));
  }
}

TEST_F(Records, AGameThatAPluginDefinesStillNeedsThatPluginAndTrust) {
  write("t.yaml", "{game: kuhn, games: 2, record: decisions, plugins: [mine.so], agents: [equilibrium]}");
  ASSERT_EQ(
      shell("cp " CROUPIER_PLUGINS "/libkuhn.so mine.so && croupier run t.yaml --out o --no-report").status,
      0);
  EXPECT_EQ(shell("croupier replay o v1m1g1").err, "");
  EXPECT_THAT(shell("XDG_STATE_HOME=/nowhere croupier replay o v1m1g1").err, HasSubstr("--trust"));
  EXPECT_THAT(shell("rm mine.so && croupier replay o v1m1g1").err, HasSubstr("\"mine.so\" is missing"));
}

}  // namespace
}  // namespace croupier::test
