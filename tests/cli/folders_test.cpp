// Finished results outlive every run that does not finish, and a stop is never scored as a fault.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/framework/random.h"
#include "croupier/tests/support/program.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

class Folders : public ProgramTest {
 protected:
  Folders() {
    write("t.yaml",
          "game: uno\ngames: 60\nrecord: decisions\nstop: {precision: 0.001%}\nagents: [greedy, random, "
          "{name: C, type: external, params: {command: [python3, -S, '" CROUPIER_SOURCE
          "/tests/fixtures/mock_bot.py', napping]}}]\n");
    // With NAP=bad the bot cannot start, and with a longer nap the run lasts until it is stopped.
    write("tools.sh", R"sh(
      run="croupier run t.yaml --no-report --quiet --out o --threads 1"
      await_bot() { until pgrep -P $! python > /dev/null || ! kill -0 $! 2> /dev/null; do sleep 0.01; done; }
    )sh");
  }

  Finished with_tools(const std::string& script) const { return shell(". ./tools.sh\n" + script); }
};

TEST_F(Folders, FinishedResultsOutliveRunsThatFailOrAreStopped) {
  ASSERT_EQ(with_tools("$run && cp -r o first").status, 0);
  for (const char* script : {"NAP=bad $run", "NAP=bad $run --seed 2", "NAP=bad $run --seed 3",
                             "ulimit -f 20; $run", "NAP=9 $run & await_bot; kill $!; wait $!"}) {
    EXPECT_NE(with_tools(script).status, 0) << script;
    EXPECT_EQ(shell("diff -r -x unfinished first o").status, 0) << script;
  }
  EXPECT_FALSE(read_results(folder() / "o/unfinished").complete);
  EXPECT_EQ(with_tools("$run --resume && diff -r -x run.json first o").status, 0);
}

TEST_F(Folders, WhatARunDisplacesCanBeRecovered) {
  const Finished run = with_tools(R"($run --seed 1 && cp -r o first && $run --seed 2
      NAP=9 $run --seed 3 & await_bot; kill $!; wait
      NAP=bad $run --seed 4 --force)");
  EXPECT_THAT(run.err, HasSubstr("is now in o/previous/unfinished"));
  EXPECT_EQ(read("o/previous/results.json"), read("first/results.json"));
  EXPECT_THAT(read("o/previous/unfinished/tournament.yaml"), HasSubstr("seed: 3"));
  EXPECT_TRUE(exists("o/previous/unfinished/checkpoint"));
}

TEST_F(Folders, RerunsWithABrokenBotNeverPushOutTheLastSoundResults) {
  const Finished run = with_tools(R"(run="$run --set on_bot_failure=disqualify"
      $run && cp o/results.json sound.json && for seed in 2 3 4; do NAP=bad $run --seed $seed; done)");
  EXPECT_THAT(run.err, HasSubstr("are now in o/previous/faulty"));
  EXPECT_EQ(read("o/previous/results.json"), read("sound.json"));
}

TEST_F(Folders, ARunThatWasKilledJustBeforeItsTakeoverIsNotLost) {
  with_tools("$run --seed 2 && mv o second && $run && cp -r second o/unfinished && NAP=bad $run --seed 3");
  EXPECT_EQ(read("o/results.json"), read("second/results.json"));
}

TEST_F(Folders, ATakeoverThatWasCutShortIsCompletedByTheNextRun) {
  // Each case is the state after a kill in the middle of that step.
  for (const char* cut :
       {"printf 'clear previous'",
        "mkdir o/previous; cp o/tournament.yaml o/previous; mv o/checkpoint o/previous; printf 'keep the old "
        "run'",
        "cp -r first o/previous; rm o/*.csv; mv o/unfinished/results.json o; printf 'move the new run in'"}) {
    const Finished run = with_tools(fmt::format(R"(rm -rf o first second
        $run --seed 2 && mv o second && $run && cp -r o first && cp -r second o/unfinished && rm o/unfinished/.lock
        {{ {}; }} > o/.takeover
        NAP=bad $run; diff -r -x unfinished -x previous second o && diff -r -x .lock first o/previous)",
                                                cut));
    EXPECT_EQ(run.status, 0) << cut << run.out;
  }
}

TEST_F(Folders, ResumingAfterADisqualificationRecordsEachGameOnce) {
  const Finished run = with_tools(R"(export NAP=bad; run="$run --set on_bot_failure=disqualify"
      $run && cp -r o first && $run --resume && diff -r -x run.json first o && wc -l < o/games.csv)");
  EXPECT_EQ(run.out, "121\n");
}

TEST_F(Folders, ABotThatGetsTheSignalFirstHasNotForfeited) {
  const Finished run = with_tools(R"($run && mv o whole
      NAP=0.02 $run & await_bot; sleep 0.3; pkill -P $! python; sleep 0.2; kill $!; wait $!; echo $?
      $run --resume && cmp whole/results.json o/results.json && echo same)");
  EXPECT_EQ(run.out, "130\nsame\n") << run.err;
}

TEST_F(Folders, TheLockIsOnARegularFile) {
  EXPECT_THAT(with_tools("mkdir o; flock o/.lock $run").err, HasSubstr("another run is using this folder"));
}

class AnyHistory : public Folders, public testing::WithParamInterface<int> {};

TEST_P(AnyHistory, KeepsTheLastFinishedResultsAndEndsWithTheBytesOfAnUnbrokenRun) {
  constexpr int kSteps = 10;
  ASSERT_EQ(with_tools("for seed in 1 2; do $run --seed $seed && mv o whole$seed; done").status, 0);
  const auto stored = [&] { return has_finished_results(folder() / "o") ? read("o/results.json") : ""; };
  Random random(GetParam());
  int seed = 1;
  std::string history;
  std::string killed_late;  // The results of a run that finished, but was killed before it took over.
  for (int step = 0; step < kSteps; ++step) {
    const int mode = random.below(3);
    if (mode != 0) seed = 1 + random.below(2);
    const std::string run =
        fmt::format("$run --seed {} {}", seed, std::array{"--resume", "--force", ""}[mode]);
    const std::string slow =
        fmt::format("NAP=0.005 {} & await_bot; sleep {:.2f}; ", run, 0.6 * random.uniform());
    const std::string script =
        std::array{run, "NAP=bad " + run, "ulimit -f 100; " + run, slow + "kill -9 $!; wait $!",
                   slow + "pkill -P $! python; kill $!; wait $!"}[random.below(5)];
    SCOPED_TRACE(history += script + "\n");
    const std::string before = stored();
    const int status = with_tools(script).status;
    const std::string own = read(fmt::format("whole{}/results.json", seed));
    // A run may be killed just after it has finished.
    ASSERT_TRUE(stored() == own || (status != 0 && (stored() == before || stored() == killed_late)));
    killed_late =
        has_finished_results(folder() / "o/unfinished") ? read("o/unfinished/results.json") : before;
    if (!stored().empty()) {
      EXPECT_TRUE(read_results(folder() / "o").complete);
    }
  }
  const Finished end = with_tools(fmt::format(
      "$run --seed {0} --resume || $run --seed {0} --force; diff -r -x run.json -x previous whole{0} o",
      seed));
  EXPECT_EQ(end.status, 0) << history << end.out;
}

INSTANTIATE_TEST_SUITE_P(Folders, AnyHistory, testing::Range(0, 4));

}  // namespace
}  // namespace croupier::test
