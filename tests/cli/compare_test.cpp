#include <gmock/gmock.h>

#include "croupier/engine/support/json.h"
#include "croupier/tests/support/calibration.h"
#include "croupier/tests/support/program.h"
#include "croupier/tournaments/stats/changes.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

// A's chance to win is 10/20 in the old run. With a strength of 15 in the new one, it is 15/25.
TEST(Calibration, CompareCoversAKnownChange) {
  constexpr int kRuns = 1000;
  const auto spec_with = [](int strength) {
    return spec_of("{game: coin, games: 800, agents: [" + namer("A", strength, 0) + namer("B", 10, 1) + "]}");
  };
  for (const int strength : {15, 10}) {
    Spec before = spec_with(10);
    Spec after = spec_with(strength);
    std::array<double, 2> widths{};
    for (const bool paired : {true, false}) {
      int covered = 0;
      for (int run = 0; run < kRuns; ++run) {
        before.variants[0].seed = run;
        after.variants[0].seed = paired ? run : kRuns + run;
        const Comparison comparison = compare_runs(quick_stored_run_of(before), quick_stored_run_of(after));
        const RunChange& change = *std::ranges::find(comparison.changes, "A", &RunChange::agent);
        ASSERT_EQ(change.paired, paired);
        // The changes share the 5%, so this is the interval that one of them would have alone.
        const Estimate alone =
            rescaled(change.difference, 0.05 / static_cast<double>(comparison.changes.size()), 0.05);
        covered += covers(alone, strength / (strength + 10.0) - 0.5) ? 1 : 0;
        widths.at(paired ? 0 : 1) += change.difference.high - change.difference.low;
      }
      // 93% is three standard errors below 95%.
      EXPECT_GE(covered, 930) << strength << (paired ? " paired" : " unpaired");
      if (strength != 10 || !paired) {
        EXPECT_LE(covered, 985) << strength << (paired ? " paired" : " unpaired");
      }
    }
    EXPECT_LT(widths[0], 0.8 * widths[1]);
  }
}

TEST(Calibration, RunsThatDifferOnlyInTheirSeedSeldomGetAnyVerdict) {
  constexpr int kRuns = 400;
  for (const std::string keys :
       {"game: uno, games: 6, agents: [greedy, random]", "game: uno, games: 200, agents: [greedy, random]",
        "game: video_poker, games: 300, agents: [simple, keep_made]"}) {
    Spec spec = spec_of("{" + keys + "}");
    int with_verdict = 0;
    for (int run = 0; run < kRuns; ++run) {
      ++spec.variants[0].seed;
      const StoredRun before = quick_stored_run_of(spec);
      ++spec.variants[0].seed;
      const Comparison comparison = compare_runs(before, quick_stored_run_of(spec));
      with_verdict += std::ranges::any_of(comparison.changes,
                                          [](const RunChange& change) { return change.verdict.has_value(); })
                          ? 1
                          : 0;
    }
    EXPECT_LE(with_verdict, kRuns / 20) << keys;
  }
}

class Compare : public ProgramTest {
 protected:
  void run_into(const std::string& name, const std::string& flags = "") const {
    write("t.yaml", "{game: uno, games: 2000, agents: [greedy, random]}");
    ASSERT_EQ(shell("croupier run t.yaml --no-report --out " + name + " " + flags).status, 0);
  }

  Value first_change(const std::string& folders) const {
    return parse_json("", shell("croupier compare --json " + folders).out).find("changes")->list().at(0);
  }
};

TEST_F(Compare, ItNamesWhatDiffersAndPairsSharedDeals) {
  run_into("old");
  run_into("new", "--set agents.greedy.type=expert --games 3000");
  run_into("other", "--set agents.greedy.type=expert --seed 2");
  EXPECT_THAT(shell("croupier compare old new").out,
              AllOf(testing::ContainsRegex("agents.greedy.type +greedy +expert"),
                    testing::ContainsRegex("greedy +win_rate .* better +paired"),
                    testing::ContainsRegex("random +win_rate .* worse +paired")));
  EXPECT_EQ(*first_change("old new").find("paired"), Value(true));
  EXPECT_EQ(*first_change("old other").find("paired"), Value(false));
  EXPECT_EQ(first_change("old old").find("difference")->find("mean")->show(), "0");
  shell("cp other/folds.json new/");
  EXPECT_EQ(*first_change("other new").find("paired"), Value(false));
}

TEST_F(Compare, AMetricThatRestatesTheScoreGetsItsVerdict) {
  for (const std::string type : {"random", "optimal"})
    shell("croupier run video_poker --no-report --games 2000 --out " + type + " --set 'agents={A: " + type +
          "}' --set rules.hands=1");
  const Value output = parse_json("", shell("croupier compare --json random optimal").out);
  std::map<std::string, bool> decided;
  for (const Value& change : output.find("changes")->list())
    decided[change.find("figure")->text()] = !change.find("verdict")->is_null();
  EXPECT_FALSE(decided.at("score"));
  EXPECT_FALSE(decided.at("return"));
}

TEST_F(Compare, ItSaysWhyRunsCannotBeCompared) {
  run_into("old");
  run_into("war", "--set game=war --set agents=[random] --games 10");
  run_into("renamed", "--set 'agents={A: random, B: random}'");
  run_into("swept", "--set 'sweep={seed: [1, 2]}'");
  for (const auto& [folder, cause] : {std::pair{"war", "the old one played uno"},
                                      {"renamed", "no agent has the same name"},
                                      {"swept", "no variant of the same name"},
                                      {"nowhere", "no results.json"}}) {
    const Finished refused = shell(std::string("croupier compare old ") + folder);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(cause));
  }
}

TEST_F(Compare, ItLoadsNoPluginAndNeedsOnlyTheResults) {
  run_into("old");
  shell(
      R"(sed -i 's/"plugins": \[\]/"plugins": ["missing.so"]/' old/results.json; rm old/folds.json old/checkpoint old/run.json)");
  run_into("new");
  EXPECT_THAT(shell("croupier compare old new").out, AllOf(HasSubstr("missing.so"), HasSubstr("unpaired")));
}

}  // namespace
}  // namespace croupier::test
