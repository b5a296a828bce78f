// Plugins that go wrong. tests/install.sh builds and runs the tutorials, which go right.
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using Plugins = ProgramTest;

TEST_F(Plugins, OneThatCannotBeUsedIsRefusedWithTheCause) {
  for (const auto& [library, cause] :
       {std::pair<std::string, std::string>{"./libnone.so", "is missing"},
        {"t.yaml", "cannot be loaded as a shared library"},
        {CROUPIER_PLUGINS "/libsilent.so", "no CROUPIER_PLUGIN entry point"},
        {CROUPIER_PLUGINS "/liboutdated.so", "was built for croupier 0.0.1"},
        {CROUPIER_PLUGINS "/libforeign.so", "was built against other headers"},
        {CROUPIER_PLUGINS "/libclashes.so", "already an agent type named \"greedy\""}}) {
    write("t.yaml", "game: uno\nagents: [random]\nplugins: ['" + library + "']\n");
    const Finished run = shell("croupier run t.yaml");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, testing::AllOf(testing::StartsWith("t.yaml:3:11: "), testing::HasSubstr(cause)));
  }
}

TEST_F(Plugins, AnExceptionNamesTheGameThatReplaysIt) {
  write("in/t.yaml", "{game: uno, agents: [fragile, random], plugins: [libthrows.so]}");
  const Finished run = shell("cp '" CROUPIER_PLUGINS "/libthrows.so' in && croupier run in/t.yaml");
  EXPECT_EQ(run.status, 1);
  const Finished again = shell(run.err.substr(run.err.find("croupier replay results/t v1m1g")));
  EXPECT_THAT(again.out, testing::HasSubstr("is dealt"));
  EXPECT_THAT(again.err, testing::HasSubstr("it broke"));
  EXPECT_THAT(shell("croupier list --plugin in/libthrows.so war").out,
              testing::HasSubstr("fragile: throws now and then"));
}

}  // namespace
}  // namespace croupier::test
