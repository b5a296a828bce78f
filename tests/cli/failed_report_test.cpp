// A report that cannot be finished leaves the folder as it was.
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

class FailedReport : public ProgramTest {
 protected:
  void SetUp() override {
    write("t.yaml", "{game: uno, games: 50, agents: [greedy, random], charts: [{name: mine, y: score}]}");
    write("new.yaml", "charts: [{name: mine, y: win_rate}, {name: more, y: score}]");
    ASSERT_EQ(shell("croupier run t.yaml --out o && cp -r o before && mkdir tmp").status, 0);
  }

  std::string changes() const { return shell("diff -rq before o").out; }
};

TEST_F(FailedReport, ALimitOnTheSizeOfFilesChangesNothing) {
  // The first limit cuts a PNG file, and the second lets all but the page through.
  for (const auto& [kibibytes, cause] : {std::pair{"32", ".png unfinished"}, {"128", "report.html"}}) {
    const Finished report =
        shell(std::string("ulimit -f ") + kibibytes + "; TMPDIR=tmp croupier report o --charts new.yaml");
    EXPECT_EQ(report.status, 1);
    EXPECT_THAT(report.err, testing::HasSubstr(cause));
    EXPECT_EQ(changes(), "");
    EXPECT_THAT(files_in("tmp"), testing::IsEmpty());
  }
}

TEST_F(FailedReport, AKillWhileItDrawsChangesNothing) {
  write("bin/gnuplot",
        "#!/bin/sh\ntouch \"$HERE/drawing\"; while [ -e \"$HERE/bin\" ]; do sleep 0.02; done\n");
  const Finished report = shell(R"(chmod +x bin/gnuplot
      HERE=$PWD TMPDIR=tmp PATH=$PWD/bin:$PATH croupier report o --charts new.yaml &
      until [ -e drawing ]; do sleep 0.02; done; kill -9 $!; wait $!; echo $?; rm -r bin)");
  EXPECT_EQ(report.out, "137\n");
  EXPECT_EQ(changes(), "");
}

}  // namespace
}  // namespace croupier::test
