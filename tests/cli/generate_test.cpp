#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

class Generate : public ProgramTest {
 protected:
  // The system's Python comes first, as that is the one with the system's modules.
  Finished refused_by_schema(const std::string& files) const {
    return shell("croupier generate schema >schema.json && PATH=/usr/bin:$PATH python3 '" CROUPIER_SOURCE
                 "/tests/fixtures/check_schema.py' schema.json " +
                 files);
  }

  std::string completions(const std::string& words) const {
    return shell("source <(croupier generate bash); COMP_WORDS=(croupier " + words +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _croupier; printf '%s\\n' \"${COMPREPLY[@]}\" | "
                 "sort | paste -sd,")
        .out;
  }
};

TEST_F(Generate, TheSchemaAcceptsTheExamplesAndStoredTournaments) {
  write("short.yaml",
        "{game: uno, games: '10,000', rules: , agents: {Bold: {type: greedy, params: {attack: 5%}}, random: "
        "}}");
  write("lone.yaml", "{game: war, agents: {type: pickup, reaction: 0}}");
  const Finished check = refused_by_schema("*.yaml \"$EXAMPLES\"/*.yaml '" CROUPIER_SOURCE
                                           "'/tests/fixtures/version1/*/tournament.yaml");
  EXPECT_EQ(check.status, 0) << check.err;
  EXPECT_EQ(check.out, "");
}

TEST_F(Generate, TheSchemaRefusesMistakesThatTheReaderRefuses) {
  for (const std::string mistake :
       {"game: unno, agents: [random]", "game: uno", "game: uno, agents: [pickup]",
        "game: uno, agents: [random], gmaes: 5", "game: war, agents: [random], seats: 9",
        "game: uno, agents: [random], rules: {face_down: 1}",
        "game: uno, agents: [random], rules: {wild_four: odd}",
        "game: uno, agents: [{type: greedy, params: {atack: 1}}]",
        "game: uno, agents: {A: {type: random, copies: 11}}", "game: uno, agents: [random], reaction: 250",
        "game: uno, agents: [greedy, random], stop: {decided: 3}"}) {
    write("t.yaml", "{" + mistake + "}");
    EXPECT_EQ(refused_by_schema("t.yaml").out, "t.yaml\n") << mistake;
    EXPECT_EQ(shell("croupier check t.yaml").status, 2) << mistake;
  }
}

TEST_F(Generate, BashCompletesCommandsFlagsGamesAndFiles) {
  write("usual file.yaml", "");
  write("under/notes.txt", "");
  write("unread.txt", "");
  EXPECT_EQ(completions("re"), "replay,report\n");
  EXPECT_EQ(completions("run u"), "under,uno,usual file.yaml\n");
  EXPECT_EQ(completions("run --seed 3 --quiet u"), "under,uno,usual file.yaml\n");
  EXPECT_EQ(completions("run --set rules.ace = high w"), "war\n");
  EXPECT_EQ(completions("run uno --re"), "--resume\n");
  EXPECT_EQ(completions("run uno --out u"), "under\n");
  EXPECT_EQ(completions("run uno --games u"), "\n");
  EXPECT_EQ(completions("generate s"), "schema\n");
}

TEST_F(Generate, TheManPageHasEachCommandWithItsFlags) {
  EXPECT_THAT(shell("croupier generate man").out,
              testing::AllOf(HasSubstr(".SS play\n"), HasSubstr("\\-\\-threads\\fR \\fI\\&N\\fR")));
}

}  // namespace
}  // namespace croupier::test
