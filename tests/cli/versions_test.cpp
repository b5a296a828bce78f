// Results never mix two versions of a bot or a plugin in silence, and a stranger's folder runs neither.
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class EditedCode : public ProgramTest {
 protected:
  EditedCode() {
    write("t.yaml",
          "{game: uno, games: 4, confidence: 0.9, agents: [{type: greedy, reaction: 0.1s},"
          " {name: Ann, type: external, params: {command: [python3, -B, bot.py], dir: ann}}]}");
    shell("mkdir -p ann/brain && touch ann/brain/__init__.py ann/notes.py ann/moves.log");
    write("ann/brain/choice.py", "import json\nINDEX = json.load(open('weights.json'))\n");
    write("ann/weights.json", "0");
    write("ann/bot.py", R"(import json, sys
from brain.choice import INDEX
log = open("moves.log", "a")
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "act":
        print(message["legal"], file=log, flush=True)
        print(json.dumps({"action": message["legal"][INDEX]}), flush=True)
)");
  }

  Finished run_with(const std::string& flags) const {
    return shell("croupier run t.yaml --out o --no-report " + flags);
  }
};

TEST_F(EditedCode, ResumingIsRefusedAfterAnEditOfAnythingThatABotLoads) {
  ASSERT_EQ(run_with("").status, 0);
  for (const std::string file : {"bot.py", "brain/choice.py", "weights.json"}) {
    const std::string before = read("ann/" + file);
    write("ann/" + file, before + "\n");
    const Finished refused = run_with("--resume --games 8");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("because " + file + " of the bot Ann changed"));
    write("ann/" + file, before);
  }
}

TEST_F(EditedCode, ADeletedFileIsAnEdit) {
  ASSERT_EQ(run_with("").status, 0);
  shell("rm ann/weights.json");
  EXPECT_THAT(run_with("--resume --games 8").err, HasSubstr("because weights.json of the bot Ann changed"));
}

TEST_F(EditedCode, AProgramIsCodeWhateverItsName) {
  write("ann/brain/choice.py", "INDEX = 0\nopen('a.out', 'a').write('#')\n");
  shell("cp /bin/true ann/a.out");
  EXPECT_THAT(run_with("").err, HasSubstr("different versions of a.out of the bot Ann"));
}

TEST_F(EditedCode, ABotsOwnLogAndFilesThatItDoesNotLoadAreNoChange) {
  ASSERT_EQ(run_with("").status, 0);
  shell("echo 1 >>ann/notes.py && echo 1 >>ann/moves.log && touch ann/new.py");
  const Finished resumed = run_with("--resume --games 8");
  EXPECT_EQ(resumed.status, 0) << resumed.err;
  EXPECT_THAT(resumed.err, Not(HasSubstr("mix")));
}

TEST_F(EditedCode, AllowedChangesAreNamedInEveryOutput) {
  ASSERT_EQ(run_with("").status, 0);
  write("ann/weights.json", "-1");
  const auto says_so = HasSubstr("from different versions of weights.json of the bot Ann");
  EXPECT_THAT(run_with("--resume --allow-changes --games 8").err, says_so);
  EXPECT_THAT(run_with("--resume --games 12").err, says_so);
  EXPECT_THAT(shell("croupier report o && cat o/report.html").out, says_so);
  EXPECT_THAT(shell("croupier replay o v1m1g1").err, says_so);
  EXPECT_THAT(shell("croupier compare o o").err, says_so);
  EXPECT_THAT(read("o/pairs.csv"), HasSubstr("weights.json of the bot Ann"));
  EXPECT_THAT(shell("croupier report o --public site && cat site/index.html").out,
              AllOf(HasSubstr("different versions of the bot Ann"), Not(HasSubstr("weights.json"))));
}

TEST_F(EditedCode, ABotThatIsEditedDuringTheRunIsNamed) {
  write("ann/brain/choice.py", "INDEX = 0\nopen(__file__, 'a').write('#')\n");
  EXPECT_THAT(run_with("").err, HasSubstr("different versions of brain/choice.py of the bot Ann"));
}

TEST_F(EditedCode, ResumingIsRefusedAfterAPluginWasBuiltAgain) {
  write("t.yaml", "{plugins: [libkuhn.so], game: kuhn, games: 100, agents: [equilibrium, random]}");
  ASSERT_EQ(shell("cp " CROUPIER_PLUGINS "/libkuhn.so . && croupier run t.yaml --out o --no-report").status,
            0);
  shell("echo more >>libkuhn.so");
  EXPECT_THAT(run_with("--resume --games 200").err, HasSubstr("because the plugin libkuhn.so changed"));
}

TEST_F(EditedCode, OnlyTheUsersOwnFolderStartsABotWithoutTrust) {
  ASSERT_EQ(run_with("").status, 0);
  EXPECT_EQ(shell("cp -r o copy && croupier replay copy v1m1g1").status, 0);
  shell("rm ann/moves.log && sed -i 's/\"-B\"/\"-u\"/' copy/results.json");
  for (const char* replay : {"croupier replay copy", "XDG_STATE_HOME=$PWD/another croupier replay o"}) {
    const Finished refused = shell(std::string(replay) + " v1m1g1");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, AllOf(HasSubstr("the command [python3, -"), HasSubstr("--trust")));
  }
  EXPECT_FALSE(exists("ann/moves.log"));
  EXPECT_EQ(shell("croupier replay copy v1m1g1 --trust").status, 0);
  EXPECT_TRUE(exists("ann/moves.log"));
}

TEST_F(EditedCode, StoredMovesNeedNoTrust) {
  ASSERT_EQ(run_with("--set record=decisions").status, 0);
  EXPECT_EQ(shell("rm -r ann .state && croupier replay o v1m1g1").status, 0);
}

}  // namespace
}  // namespace croupier::test
