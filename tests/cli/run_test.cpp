#include <gmock/gmock.h>

#include "croupier/framework/text.h"
#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class RunCommand : public ProgramTest {
 protected:
  RunCommand() { write("t.yaml", "game: uno\ngames: 400\nagents: [greedy, random]\n"); }
};

TEST_F(RunCommand, PrintsTheAnswerAndWritesTheWholeFolder) {
  const Finished run = shell("croupier run t.yaml");
  EXPECT_EQ(run.status, 0);
  EXPECT_THAT(run.out, HasSubstr("greedy beats random by "));
  EXPECT_EQ(run.err, "");
  for (const std::string file : {"results.json", "run.json", "standings.csv", "pairs.csv", "seats.csv",
                                 "matches.csv", "metrics.csv"}) {
    EXPECT_TRUE(exists("results/t/" + file)) << file;
  }
  EXPECT_THAT(read("results/t/report.html"), HasSubstr("greedy beats random by "));
  EXPECT_THAT(read("results/t/standings.csv"),
              StartsWith("variant,rank,agent,games,win_rate,win_rate_low,win_rate_high,"));
}

TEST_F(RunCommand, BadInputExitsWithTwoAndWritesNothing) {
  write("bad.yaml", "game: uno\nagents: [gredy]\n");
  EXPECT_THAT(shell("croupier run bad.yaml").err, StartsWith("bad.yaml:2:10: unknown agent type"));
  for (const std::string arguments :
       {"run bad.yaml", "check bad.yaml", "run missing.yaml", "run .", "run t.yaml --games many",
        "run t.yaml --threads 0", "run t.yaml --set seats", "run t.yaml --bogus", "run t.yaml --out t.yaml",
        "rnu t.yaml", "list unno", "report .", ""}) {
    const Finished run = shell("croupier " + arguments);
    EXPECT_EQ(run.status, 2) << arguments;
    EXPECT_NE(run.err, "") << arguments;
    EXPECT_FALSE(exists("results")) << arguments;
  }
}

TEST_F(RunCommand, AMistakeInAFlagNamesItOnce) {
  EXPECT_EQ(shell("croupier run t.yaml --thraeds=2").err,
            "croupier: unknown flag \"--thraeds\" for run; did you mean \"--threads\"?\n");
  EXPECT_THAT(shell("croupier run t.yaml --games 0").err, StartsWith("--games: \"0\" is out of range"));
}

TEST_F(RunCommand, WithoutAWorkingGnuplotResultsAreSavedAndTheReportCanBeDrawnLater) {
  write("broken/gnuplot", "#!/bin/sh\necho no fonts >&2\nexit 1\n");
  for (const std::string path : {"$PWD/nowhere", "$PWD/broken"}) {
    const Finished run = shell("chmod +x broken/gnuplot; C=$(command -v croupier); PATH=" + path +
                               " $C run t.yaml --out 'my results'");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("croupier report 'my results'"));
    EXPECT_TRUE(exists("my results/results.json"));
  }
  EXPECT_EQ(shell("croupier report 'my results'").status, 0);
  EXPECT_TRUE(exists("my results/report.html"));
}

TEST_F(RunCommand, NamesAppearAsTypedAndTablesStayAligned) {
  const std::vector<std::string> names{"greedy_v2", "Bob's", "<b>", "50%", "`touch owned`", "闪电", "=1+1"};
  std::string yaml = "game: uno\ngames: 20\nagents:\n";
  for (const std::string& name : names) yaml += "  - {type: random, name: \"" + name + "\"}\n";
  write("名字 a.yaml", yaml);
  const Finished run = shell("croupier run '名字 a.yaml' --out o && find . -name owned | wc -l");
  EXPECT_THAT(run.out, testing::EndsWith("\n0\n"));
  std::set<int> widths;
  for (const std::string& name : names) {
    const std::size_t at = run.out.find("  " + name + "  ");
    ASSERT_NE(at, std::string::npos) << name;
    const std::size_t start = run.out.rfind('\n', at) + 1;
    widths.insert(display_width(run.out.substr(start, run.out.find('\n', at) - start)));
  }
  EXPECT_EQ(widths.size(), 1);
  EXPECT_THAT(read("o/report.html"), testing::AllOf(HasSubstr("&lt;b&gt;"), HasSubstr("`touch owned`")));
  EXPECT_THAT(read("o/standings.csv"),
              testing::AllOf(StartsWith("\uFEFF"), HasSubstr(",'=1+1,"), HasSubstr(",Bob's,")));
}

TEST_F(RunCommand, ADifferentTournamentMovesTheEarlierResultsAsideAndLeavesOtherFiles) {
  ASSERT_EQ(shell("croupier run t.yaml --out o && echo mine | tee o/notes.txt o/plots/mine.svg").status, 0);
  const std::string first = read("o/results.json");
  EXPECT_EQ(shell("croupier run t.yaml --out o --quiet").err, "");
  EXPECT_FALSE(exists("o/previous"));
  EXPECT_THAT(shell("croupier run t.yaml --out o --seed 2 --no-report").err, HasSubstr("o/previous"));
  EXPECT_TRUE(read("o/previous/results.json") == first);
  EXPECT_EQ(shell("ls o/plots").out, "mine.svg\n");
  EXPECT_TRUE(exists("o/notes.txt") && exists("o/previous/report.html") && !exists("o/report.html"));
}

TEST_F(RunCommand, AnyFileNameGivesAFolderOfItsOwnThatReplays) {
  for (const auto& [name, stem] :
       {std::pair{"...yaml", "tournament"}, {"a\nb.yaml", "a\nb"}, {" .yaml", " "}}) {
    write(name, read("t.yaml"));
    const Finished run = shell("croupier run --no-report " + shell_word(name) + " && croupier replay " +
                               shell_word(std::string("results/") + stem) + " v1m1g1");
    EXPECT_EQ(run.status, 0) << run.err;
  }
}

TEST_F(RunCommand, AStrangersFolderIsReportedWithoutRunningItsCode) {
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  const Finished report = shell(R"(
      sed -i 's|"plugins": \[\]|"plugins": ["./absent.so"]|' o/results.json
      for script in o/plots/*.gp; do echo 'system "touch $PWD/ran"' >>"$script"; done
      croupier report o && find . -name ran)");
  EXPECT_EQ(report.out, "Report: o/report.html\n") << report.err;
  EXPECT_THAT(shell("croupier replay o v1m1g1").err, HasSubstr("absent.so"));
}

TEST_F(RunCommand, AFigureThatNoRunCanGiveIsRefusedWithItsPlace) {
  write("o/results.json",
        R"({"schema_version": 1, "variants": [{"seats": [{"win_rate": {"high": 1.7e308}}]}]})");
  EXPECT_EQ(shell("croupier report o").err,
            "o/results.json: these results are damaged: variants: seats: win_rate: high: 1.7e+308 is out of "
            "range\n");
}

TEST_F(RunCommand, NeverReplacesAFileThatItDidNotWrite) {
  write("o/standings.csv", "mine");
  EXPECT_EQ(shell("croupier run t.yaml --out o").status, 2);
  EXPECT_EQ(read("o/standings.csv"), "mine");
}

TEST_F(RunCommand, CheckCountsAndListDescribes) {
  EXPECT_EQ(shell("croupier check t.yaml --set 'agents=[greedy, random, {name: C, type: random}]'").out,
            "t.yaml is valid: uno, 3 agents, 3 matches, 1,200 games.\n");
  EXPECT_THAT(shell("croupier list").out, HasSubstr("heart_attack"));
  EXPECT_THAT(shell("croupier list UNO").out,
              testing::AllOf(HasSubstr("hand_size: 7"), HasSubstr("attack: 20"), HasSubstr("cards_drawn")));
  EXPECT_THAT(shell("croupier --version").out, StartsWith("croupier 0."));
  EXPECT_THAT(shell("croupier run --help").out, HasSubstr("--threads"));
}

}  // namespace
}  // namespace croupier::test
