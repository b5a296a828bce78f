// A bot gains nothing by remembering deals, and harms nobody by forfeiting.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "croupier/tests/support/program.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::test {
namespace {

class FairPlay : public ProgramTest {
 protected:
  static std::string bot(const std::string& name, const std::string& arguments, int copies = 1) {
    return fmt::format(
        R"({{name: {}, type: external, copies: {}, params: {{timeout: 60s, command: [python3, -S, {}]}}}},)",
        name, copies, arguments);
  }

  void SetUp() override {
    for (const std::string file : {"holdem_bot.py", "mock_bot.py"})
      std::filesystem::copy_file(CROUPIER_SOURCE "/tests/fixtures/" + file, folder() / file);
  }

  // Returns the first variant.
  VariantResult run(const std::string& keys, int threads = 1) const {
    write("t.yaml", "{" + keys + "}");
    const Finished finished =
        shell(fmt::format("rm -rf o *.log; croupier run t.yaml --out o --no-report --threads {}", threads));
    EXPECT_EQ(finished.status, 0) << finished.err;
    return read_results(folder() / "o").variants.at(0);
  }

  int logged(const std::string& line) const {
    return std::stoi(shell("grep -c " + line + " processes.log").out);
  }

  int most_processes_at_once() const {
    return std::stoi(shell("sed -n 's/running //p' processes.log | sort -n | tail -n 1").out);
  }

  static double mean_of(const Standing& standing, const char* metric) {
    return metric_of(standing.metrics, metric).mean.mean;
  }

  const std::string remembering_ = bot("B", "holdem_bot.py, remembering");
  const std::string honest_ = bot("B", "holdem_bot.py, honest");
};

TEST_F(FairPlay, ABotThatRemembersTheWinningHandDoesNotBeatACaller) {
  const Estimate score =
      standing_of(run("game: holdem, games: 1000, agents: [caller, " + remembering_ + "]"), "B").score;
  EXPECT_LT(score.low, 0);
  EXPECT_EQ(logged("recognized"), 0);
  EXPECT_EQ(logged("start"), 2);
}

TEST_F(FairPlay, ThreadsShareTheProcessesOfALongMatch) {
  run("game: holdem, seats: 3, games: 3000, agents: [{type: caller, copies: 2}, " + honest_ + "]", 4);
  EXPECT_EQ(logged("recognized"), 0);
  EXPECT_LE(logged("start"), 4 + 2);  // One for each thread, and one for each further rotation.
}

TEST_F(FairPlay, EachVariantGetsNewProcessesWhichReplaceTheOldOnesAndPlayAllItsMatches) {
  run("game: holdem, games: 20, sweep: {rules.stack: [10, 20, 30, 40, 50, 60]}, agents: [caller, raiser, " +
      honest_ + "]");
  EXPECT_EQ(logged("recognized"), 0);
  EXPECT_EQ(logged("start"), 6 * 2);
  EXPECT_EQ(most_processes_at_once(), 2);
}

TEST_F(FairPlay, VariantsWithOtherDealsKeepTheirProcesses) {
  run("game: holdem, games: 20, sweep: {seed: [1, 2, 3]}, agents: [caller, " + honest_ + "]");
  EXPECT_EQ(logged("start"), 2);
}

TEST_F(FairPlay, ATableOfTenKeepsAllItsProcessesFromDealToDeal) {
  write("call.sh", R"(echo start >> processes.log
      while read -r line; do case $line in *'"type":"act"'*) echo '{"action": "call"}';; esac; done)");
  run("game: holdem, seats: 10, games: 30, agents: [caller, {type: external, copies: 9, params: {command: "
      "[sh, "
      "call.sh]}}]");
  EXPECT_EQ(logged("start"), 9 * 10);
}

TEST_F(FairPlay, NoProcessMeetsADealAgainWhenMatchesAreReplayedAfterADisqualification) {
  const VariantResult result =
      run("game: holdem, games: 20, record: games, on_bot_failure: disqualify, agents: [caller, " + honest_ +
          bot("Broken", "mock_bot.py, unready") + "]");
  EXPECT_EQ(result.games, 20);
  EXPECT_EQ(logged("recognized"), 0);
  EXPECT_EQ(logged("start"), 2 * 2);
}

TEST_F(FairPlay, NoProcessMeetsADealAgainUnderTune) {
  write("t.yaml", "{game: holdem, seating: fixed, agents: [odds, " + honest_ +
                      "], tune: {agent: odds, budget: 1000, params: {bet_size: {from: 0.5, to: 2}}}}");
  ASSERT_EQ(shell("croupier tune t.yaml --no-report --threads 1").status, 0);
  EXPECT_EQ(logged("recognized"), 0);
  EXPECT_EQ(most_processes_at_once(), 1);
}

TEST_F(FairPlay, TheChipsOfABotThatForfeitsGoToItsOpponentAndEachRowAgrees) {
  const VariantResult result =
      run("game: holdem, games: 100, agents: [{name: Bold, type: odds, params: {bet_size: 10}}, odds, " +
          bot("B", "holdem_bot.py, timid") + "]");
  EXPECT_GT(standing_of(result, "B").forfeits, 10);
  EXPECT_EQ(result.standings.at(0).agent, "Bold");
  double sum = 0;
  for (const Standing& standing : result.standings) {
    sum += standing.score.mean;
    EXPECT_NEAR(mean_of(standing, "bb_per_100"), standing.score.mean * 100 / 2, 1e-3) << standing.agent;
  }
  EXPECT_NEAR(sum, 0, 1e-6);
}

TEST_F(FairPlay, AgainstTheHouseAnotherSeatsForfeitChangesNoFigure) {
  for (const auto& [keys, metric] :
       {std::pair{"blackjack, rules: {rounds: 1}, agents: [basic, ", "edge"},
        {"blackjack, rules: {rounds: 9, max_bet: 5}, agents: [counter, ", "edge"},
        {"video_poker, rules: {hands: 5}, agents: [simple, ", "return"}}) {
    const auto beside = [&, file = keys](const std::string& fault) {
      return run(
          fmt::format("seats: 2, games: 24, game: {}{}]", file, bot("B", "mock_bot.py, " + fault + ", 3")));
    };
    const VariantResult honest = beside("none");
    const VariantResult faulty = beside("illegal");
    const std::string agent = honest.matches.at(0).agents.at(0);
    EXPECT_GT(faulty.forfeits, 0) << keys;
    EXPECT_EQ(standing_of(faulty, agent).score.mean, standing_of(honest, agent).score.mean) << keys;
    EXPECT_EQ(mean_of(standing_of(faulty, agent), metric), mean_of(standing_of(honest, agent), metric))
        << keys;
  }
}

TEST_F(FairPlay, AGameWithSeveralBotsAndForfeitsReplaysFromItsStoredMoves) {
  const VariantResult result = run("game: uno, seats: 3, games: 12, record: decisions, agents: [" +
                                   bot("A", "mock_bot.py, illegal, 2") + bot("B", "mock_bot.py, illegal, 3") +
                                   bot("C", "mock_bot.py, none") + "]");
  EXPECT_GT(standing_of(result, "A").forfeits, 1);
  EXPECT_GT(standing_of(result, "B").forfeits, 1);
  EXPECT_GT(result.forfeits, result.games - result.metrics.at(0).count) << "a game must have two forfeits";
  // A replay warns if the scores are not those of games.csv.
  const Finished replays =
      shell("rm mock_bot.py; for n in $(seq 12); do croupier replay o v1m1g$n --json || exit; done");
  EXPECT_EQ(replays.status, 0);
  EXPECT_EQ(replays.err, "");
}

TEST_F(FairPlay, OneGameCountsOnceTowardDisqualificationHoweverManySeatsABotFills) {
  const VariantResult result =
      run("game: uno, seats: 4, games: 8, agents: [random, " + bot("B", "mock_bot.py, illegal", 3) + "]");
  EXPECT_EQ(standing_of(result, "B").forfeits, 8);
}

}  // namespace
}  // namespace croupier::test
