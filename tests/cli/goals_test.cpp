#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using Goals = ProgramTest;

TEST_F(Goals, AnExpectationThatIsNotProvenExitsWithThreeAndKeepsTheResults) {
  const auto status = [&](const std::string& games, const std::string& claim) {
    write("t.yaml", "{game: uno, agents: [greedy, random], expect: [{" + claim + "}]}");
    return shell("croupier run t.yaml --out o --quiet --no-report --games " + games).status;
  };
  EXPECT_EQ(status("2000", "agent: greedy, better_than: random"), 0);
  EXPECT_EQ(status("4", "agent: greedy, better_than: random"), 3);
  EXPECT_EQ(status("2000", "agent: random, not_worse_than: greedy, margin: 40%"), 0);
  EXPECT_EQ(status("2000", "agent: random, not_worse_than: greedy, margin: 10%"), 3);
  EXPECT_EQ(status("2000", "agent: random, better_than: greedy"), 3);
  EXPECT_THAT(read("o/results.json"), testing::HasSubstr("\"met\": false"));
}

TEST_F(Goals, TuneDrawsItsSearchAndWritesATournamentThatRuns) {
  const Finished run = shell(
      "croupier tune \"$EXAMPLES/uno_tune.yaml\" --set tune.budget=2e5 --out o && croupier check "
      "o/tuned.yaml");
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, testing::HasSubstr("Tuning improved Learner: +"));
  EXPECT_TRUE(exists("o/search.svg"));
  EXPECT_THAT(read("o/tuned.yaml"), testing::Not(testing::HasSubstr("wild: 0,")));
  EXPECT_EQ(shell("croupier tune uno").status, 2);
}

}  // namespace
}  // namespace croupier::test
