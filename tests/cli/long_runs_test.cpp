// Interrupting, resuming and extending runs, alone and over MPI.
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

using testing::HasSubstr;

class LongRuns : public ProgramTest {
 protected:
  LongRuns() {
    write("t.yaml",
          "game: uno\ngames: 300\nrecord: games\nagents: [greedy, random, {name: C, type: random}]\n");
    // The bot's naps set the pace, so the run outlasts several checkpoints on any machine,
    // without using the cores.
    write(
        "slow.yaml",
        "game: uno\ngames: 160\nrecord: decisions\nstop: {decided: true}\nsweep: {rules.stacking: [no, "
        "yes]}\n"
        "agents: [greedy, random, {name: C, type: external, params: {command: [python3, -S, '" CROUPIER_SOURCE
        "/tests/fixtures/mock_bot.py', napping]}}]\n");
    write("tools.sh", R"sh(
      run() { croupier run --no-report --quiet "$@"; }
      mpi="mpirun --allow-run-as-root --oversubscribe --bind-to none --mca pml ob1 --mca btl self,vader
           --mca oob_tcp_if_include 127.0.0.0/8 --mca btl_vader_single_copy_mechanism none"
      # Rank 0 runs the first command, and two more ranks the second. Open MPI 5 crashes on its own `a : b`.
      on_ranks() { $mpi -n 3 sh -c "if [ \$OMPI_COMM_WORLD_RANK = 0 ]; then exec $1; else exec $2; fi"; }
      same() { for file in results.json games.csv "$@"; do cmp whole/$file o/$file || return; done; echo same; }
      # Waits for a checkpoint that is newer than the call, unless the run has ended.
      await_checkpoint() { touch mark; until [ o/checkpoint -nt mark ] || ! kill -0 $!; do sleep 0.02; done; }
      slow="croupier run slow.yaml --no-report --quiet --out o --threads 1"
      export NAP=0.02
      NAP=0 run "$1" --out whole
    )sh");
  }

  // After an unbroken run of `file` into whole/.
  Finished with_tools(const std::string& file, const std::string& script) const {
    return shell(". ./tools.sh " + file + "\n" + script);
  }
};

TEST_F(LongRuns, KilledAtSeveralMomentsARunResumesToTheSameBytes) {
  const Finished run = with_tools("slow.yaml", R"(
      $slow --resume & sleep 0.2; kill -9 $!; wait
      $slow --resume & await_checkpoint; kill -9 $!; wait
      $slow --resume & await_checkpoint; sleep 0.4; kill -9 $!; wait
      test ! -e o/results.json && NAP=0 run slow.yaml --out o --resume --threads 3 && same decisions.jsonl)");
  EXPECT_EQ(run.out, "same\n") << run.err;
}

TEST_F(LongRuns, ASignalLeavesIncompleteResultsThatAreNotOverwrittenAndSaysHowToGoOn) {
  const Finished run = with_tools("slow.yaml", R"(
      $slow & await_checkpoint; run slow.yaml --out o --resume; echo $?; kill -TERM $!; wait $!; echo $?
      cp o/results.json partial.json
      run slow.yaml --out o; echo $?; run t.yaml --out o; echo $?
      set -m; NAP=600 $slow --resume & sleep 1; kill -INT $!; wait $!; echo $?
      NAP=0 run slow.yaml --out o --resume && same decisions.jsonl)");
  EXPECT_EQ(run.out, "2\n130\n2\n2\n130\nsame\n") << run.err;
  EXPECT_THAT(
      run.err,
      testing::AllOf(HasSubstr("another run is using this folder"), HasSubstr("holds an unfinished run"),
                     HasSubstr("croupier run slow.yaml --no-report --quiet --out o --threads 1 --resume")));
  EXPECT_THAT(read("partial.json"), HasSubstr("\"complete\": false"));
}

TEST_F(LongRuns, AfterAFullDiskARunResumesToTheSameBytes) {
  const Finished run = with_tools("t.yaml", R"(
      run t.yaml --out o --games 100
      (ulimit -f 60; run t.yaml --out o --resume); echo $?
      run t.yaml --out o --resume && cmp whole/results.json o/results.json && cmp <(sort whole/games.csv) <(sort o/games.csv) && echo same)");
  EXPECT_EQ(run.out, "1\nsame\n") << run.err;
  EXPECT_THAT(run.err, HasSubstr("cannot write o/unfinished/games.csv"));
}

TEST_F(LongRuns, MoreGamesExtendAFinishedRunWithoutPlayingItAgain) {
  const Finished run = with_tools("t.yaml",
                                  "run t.yaml --out o --games 100 && run t.yaml --out o --resume && cmp "
                                  "whole/results.json o/results.json");
  EXPECT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(read("o/run.json"), HasSubstr("\"games\": 600,"));
}

TEST_F(LongRuns, AChangedTournamentOrADamagedFolderIsRefusedWithTheReasonAndLeftAsItIs) {
  for (const auto& [script, reason] :
       {std::pair{"run t.yaml --out o --resume --set rules.stacking=yes",
                  R"(rules.stacking was "false", and is now "true")"},
        {"run t.yaml --out o --resume --set 'sweep={seed: [1]}'", "sweep was"},
        {"run t.yaml --out o --resume --games 10", "resume it with --games 300"},
        {"truncate -s 50 o/games.csv; run t.yaml --out o --resume", "games are missing"},
        {"truncate -s -1 o/checkpoint; run t.yaml --out o --resume", "checkpoint is damaged"},
        {"sed -i s/greedy/greedx/ o/checkpoint; run t.yaml --out o --resume", "checkpoint is damaged"}}) {
    const Finished run = with_tools("t.yaml", std::string("rm -rf o; cp -r whole o; ") + script +
                                                  "; echo $?; cmp whole/results.json o/results.json");
    EXPECT_EQ(run.out, "2\n") << script;
    EXPECT_THAT(run.err, HasSubstr(reason));
  }
  EXPECT_EQ(with_tools("t.yaml", "run t.yaml --out o --force && same").out, "same\n");
}

TEST_F(LongRuns, ARefusalShowsWhereTwoLongValuesDiffer) {
  const Finished run = shell(R"(for last in 1 2; do
      croupier run t.yaml --out o --quiet --no-report --resume --games 2 --set "sweep={seed: [$(seq -s ', ' 100 140), $last]}"; done)");
  EXPECT_THAT(run.err, testing::AllOf(HasSubstr("140, 1]"), HasSubstr("140, 2]")));
}

TEST_F(LongRuns, OneLaunchedTaskRunsAndTasksThatCannotReachEachOtherAreRefused) {
  EXPECT_EQ(shell("PMI_RANK=0 PMI_SIZE=1 croupier run t.yaml --no-report").status, 0);
  EXPECT_THAT(shell("SLURM_PROCID=3 SLURM_STEP_NUM_TASKS=16 croupier run t.yaml").err,
              HasSubstr("one of 16 tasks"));
}

TEST_F(LongRuns, AStopReachesASearchAChartAndATuning) {
  write("slow/gnuplot", "#!/bin/sh\ntouch \"$STARTED\"; sleep 600\n");
  const Finished run = shell(R"(chmod +x slow/gnuplot
      croupier run t.yaml --set 'agents=[{type: ismcts, params: {iterations: 1e7}}]' & sleep 0.5; kill $!; wait $!; echo $?
      STARTED=$PWD/drawing PATH=$PWD/slow:$PATH croupier run t.yaml --out o --quiet &
      until [ -e drawing ]; do sleep 0.02; done; kill $!; wait $!; echo $?; find . -name '.drawing-*'
      croupier tune "$EXAMPLES/uno_tune.yaml" --out tuned --quiet --set tune.budget=1e12 & sleep 0.5; kill $!; wait $!; echo $?)");
  EXPECT_EQ(run.out, "130\n130\n130\n") << run.err;
}

#if defined(CROUPIER_MPI)
TEST_F(LongRuns, ThreeRanksWriteTheSameBytesAsOneProcess) {
  const Finished run = with_tools("t.yaml", R"(
      mkdir elsewhere
      on_ranks 'croupier run t.yaml --out o --threads 1 --no-report' 'env -C elsewhere croupier run t.yaml --threads 2' | grep -c 'on 5 threads'
      same; ls elsewhere)");
  EXPECT_EQ(run.out, "1\nsame\n") << run.err;
}

TEST_F(LongRuns, OtherRanksPlayByTheWeightsThatRankZeroTrained) {
  write("learned.yaml",
        "{game: uno, games: 4000, record: games, agents: [{type: learned, params: {decisions: 1000}}, "
        "random]}");
  const Finished run = with_tools(
      "learned.yaml", "$mpi -n 3 croupier run learned.yaml --out o --threads 1 --no-report --quiet && same");
  EXPECT_EQ(run.out, "same\n") << run.err;
}

TEST_F(LongRuns, AJobThatLosesARankResumesOnAnyNumberOfRanks) {
  const Finished run = with_tools("slow.yaml", R"sh(
      export NAP=0.05
      $mpi -n 3 $slow & await_checkpoint; kill -9 $(pgrep -P $! | tail -n 1); wait $! || echo failed
      $mpi -n 2 $slow --resume & await_checkpoint; sleep 0.3; kill -TERM $!; wait
      until flock -n o/.lock true; do sleep 0.05; done
      NAP=0 $mpi -n 3 $slow --resume && same decisions.jsonl)sh");
  EXPECT_THAT(run.out, testing::AllOf(HasSubstr("failed\n"), testing::EndsWith("same\n"))) << run.err;
}

TEST_F(LongRuns, AnErrorOnAnyRankEndsTheJobWithItsMessage) {
  const Finished run = with_tools("t.yaml", R"(on_ranks "$slow" "env NAP=bad $slow")");
  EXPECT_EQ(run.status, 1);
  // No regular expression, as that stops at the NUL which Open MPI 5 writes.
  EXPECT_THAT(run.err,
              testing::AnyOf(HasSubstr("on rank 1, C cannot play"), HasSubstr("on rank 2, C cannot play")));
  EXPECT_EQ(with_tools("t.yaml", "$mpi -n 3 croupier run missing.yaml").status, 2);
}
#else
TEST_F(LongRuns, ABuildWithoutMpiStopsUnderALauncher) {
  EXPECT_THAT(shell("PMIX_RANK=0 croupier run t.yaml").err, HasSubstr("built without MPI"));
}
#endif

}  // namespace
}  // namespace croupier::test
