#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

std::vector<std::string> example_names() {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(CROUPIER_SOURCE "/tournaments/examples")) {
    if (entry.path().extension() == ".yaml") names.push_back(entry.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

class Example : public ProgramTest, public testing::WithParamInterface<std::string> {};

TEST_P(Example, RunsToAReport) {
  const std::string shorter = kSanitized ? " --games 200 --set expect=[]" : "";  // It is ten times slower.
  const Finished run = shell("croupier run \"$EXAMPLES/" + GetParam() + ".yaml\" --out o" + shorter);
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_TRUE(exists("o/report.html")) << run.err;
}

INSTANTIATE_TEST_SUITE_P(Shipped, Example, testing::ValuesIn(example_names()),
                         [](const auto& name) { return name.param; });

}  // namespace
}  // namespace croupier::test
