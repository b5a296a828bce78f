// Looking into single games: replay, record and solve.
#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/tests/support/program.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;
using SingleGames = ProgramTest;

TEST_F(SingleGames, AGamesNameStandsForATournament) {
  for (const std::string game : {"war", "UNO", "heart-attack", "video_poker"})
    EXPECT_EQ(shell("croupier check " + game).status, 0) << game;
  EXPECT_THAT(shell("croupier run wor").err, HasSubstr("did you mean \"war\"?"));
}

TEST_F(SingleGames, ReplayShowsTheLongestGameAsTextAsJsonAndAsAChart) {
  ASSERT_EQ(shell("croupier run war --games 100 --out o").status, 0);
  const Results results = read_results(folder() / "o");
  const MetricSummary& turns = results.variants[0].metrics[0];
  const std::string id = turns.max_game;
  EXPECT_THAT(shell("croupier replay o " + id).out,
              HasSubstr("finished, turns " + Value(turns.max).text() + ","));
  EXPECT_TRUE(exists("o/replays/" + id + ".svg"));
  const Value end = parse_json("", shell("croupier replay o " + id + " --json | tail -n 1").out);
  EXPECT_EQ(end.find("metrics")->find("turns")->text(), Value(turns.max).text());
  EXPECT_THAT(read("o/report.html"), HasSubstr(results.variants[0].timelines.at(1).game));
  for (const std::string bad : {"v1m1g101", "v2m1g1", "v1m1g0", "seven"})
    EXPECT_EQ(shell("croupier replay o " + bad).status, 2) << bad;
}

TEST_F(SingleGames, ResultsOfAnotherSignatureStillReportButDoNotReplay) {
  ASSERT_EQ(
      shell(
          R"(croupier run uno --games 10 --out o --no-report && sed -i 's/"signature": "/&x/' o/results.json)")
          .status,
      0);
  EXPECT_THAT(shell("croupier replay o v1m1g1").err, HasSubstr("plays this tournament differently"));
  EXPECT_EQ(shell("croupier report o").status, 0);
}

TEST_F(SingleGames, ReplayRefusesWhenAStoredGameNoLongerPlaysTheSame) {
  ASSERT_EQ(
      shell(
          R"(croupier run uno --games 50 --out o --no-report && sed -i 's/^  "seed": 1/&2/' o/results.json)")
          .status,
      0);
  EXPECT_THAT(shell("croupier replay o v1m1g1").err, HasSubstr("plays this tournament differently"));
}

TEST_F(SingleGames, AGameThatCyclesIsReportedAsUnfinished) {
  write(
      "t.yaml",
      "{game: war, games: 20, rules: {max_turns: 3000}, agents: [{type: pickup, params: {order: by_seat}}]}");
  const Finished run = shell("croupier run t.yaml --out o");
  EXPECT_THAT(run.out, HasSubstr("% unfinished"));
  EXPECT_THAT(read("o/report.html"), HasSubstr("reached the cap"));
}

TEST_F(SingleGames, RecordsHoldEveryGameInTheSameOrderAtAnyThreadCount) {
  write("t.yaml",
        "{game: uno, games: 200, record: decisions, agents: [greedy, random], sweep: {rules.stacking: [no, "
        "yes]}}");
  const Finished run = shell(
      "for n in 1 5; do croupier run t.yaml --out $n --threads $n --quiet --no-report; done; "
      "cmp 1/games.csv 5/games.csv && cmp 1/decisions.jsonl 5/decisions.jsonl && wc -l < 1/games.csv");
  EXPECT_EQ(run.out, "801\n");
  EXPECT_THAT(
      read("1/games.csv"),
      testing::StartsWith("variant,rules.stacking,game,match,deal,seat,agent,win,score,ending,turns,"));
  const Value last = parse_json("", shell("tail -n 1 1/decisions.jsonl").out);
  EXPECT_EQ(last.find("game")->text(), "v2m1g200");
  EXPECT_THAT(last.find("legal")->list(), testing::Contains(*last.find("action")));
  EXPECT_EQ(last.find("view")->find("hand")->list().size(), 1);
}

TEST_F(SingleGames, SolveGivesExactReturnsAndRankedHolds) {
  const Value solved = parse_json("", shell("croupier solve video_poker --json").out);
  EXPECT_THAT(solved.find("variants")->list().at(1).find("agents")->list().at(0).find("return")->text(),
              testing::StartsWith("0.97298433"));
  EXPECT_THAT(shell("croupier solve video_poker --hand 'ad KD Q♦ JD 5D'").out,
              testing::ContainsRegex("1  .AD, KD, QD, JD. +hold 1 2 3 4 +18.42553"));
  for (const std::string bad : {"uno", "video_poker --hand 'AS KS'", "video_poker --hand 'AS AS 2S 3S 4S'"}) {
    EXPECT_EQ(shell("croupier solve " + bad).status, 2) << bad;
  }
}

}  // namespace
}  // namespace croupier::test
