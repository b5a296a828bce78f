// Files at and past the stated limits.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using Limits = ProgramTest;

// A sanitizer reserves far more address space than that.
const std::string kCapped = kSanitized ? "" : "ulimit -v 1000000; ";

std::string repeated(int count, const std::string& pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) text += fmt::format(fmt::runtime(pattern), i, i + 1);
  return text;
}

TEST_F(Limits, PastEachTheRefusalIsClearAndFitsInAGigabyte) {
  const std::string uno = "game: uno\nagents: [random]\n";
  const auto field = [](int agents) {
    return "game: uno\nagents:\n" + repeated(agents, "- {{type: random, name: r{0}}}\n");
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {uno + "#" + std::string(4 << 20, ' '), "the file is over the limit of 4 MiB"},
      {"a: " + repeated(100'000, "[") + repeated(100'000, "]"), "nested deeper than the limit of 32"},
      {std::string(1'000'000, '['), "nested deeper than the limit of 32"},
      {std::string(4'000'000, '['), "over the limit of 1,000,000 commas, colons, brackets"},
      {"[" + repeated(999'000, "1,") + "]", "over the limit of 500,000 values"},
      {"a0: &a0 [x, x]\n" + repeated(25, "a{1}: &a{1} [*a{0}, *a{0}, *a{0}]\n"), "with its aliases expanded"},
      {"a: &a " + std::string(1 << 20, 'x') + "\nb: [" + repeated(5000, "*a,") + "]",
       "with its aliases expanded"},
      {field(1001), "1,001 agents are over the limit of 1,000"},
      {field(60) + "seats: 10", "75,394,027,566 matches"},
      {field(1000) + "seats: 10", "use `format: random_tables`"},
      {field(200) + "sweep: {seed: {from: 1, to: 6}}", "over its limit of 100,000"},
      {field(18) + "seats: 10", "pairs of agents in all, over the limit of 500,000"},
      {field(11) + "sweep: {seed: {from: 1, to: 2000}}",
       "times that of variants is over the limit of 20,000"},
      {uno + "variants:\n" + repeated(100'000, "  v{0}:\n"), "100,000 variants, over the limit of 2,000"},
      {uno + "sweep: {seed: {from: 1, to: 2000}, games: {from: 1, to: 2000}}", "4,000,000 variants"},
      {uno + "sweep:\n" + repeated(100'000, "  rules.k{0}: [1]\n"), "more paths than the limit of 200"},
      {field(2) + "expect:\n" + repeated(101, "- {{agent: r0, better_than: r1}}\n"),
       "more claims than the limit of 100"},
      {uno + "games: 1000000000001", "out of range; use 1 to 1000000000000"},
      {uno + "name: " + std::string(3 << 20, 'x'), "over the limit of 200 characters"},
      {"game: uno\nagents: [{type: external, params: {command: [" + repeated(200'000, "x,") +
           "]}}]\nsweep: {seed: {from: 1, to: 2000}}",
       "over all its variants"}};
  for (const auto& [yaml, message] : cases) {
    write("t.yaml", yaml);
    const Finished check = shell(kCapped + "croupier check t.yaml");
    EXPECT_EQ(check.status, 2) << message;
    EXPECT_THAT(check.err, testing::AllOf(testing::StartsWith("t.yaml"), testing::HasSubstr(message)));
  }
}

}  // namespace
}  // namespace croupier::test
