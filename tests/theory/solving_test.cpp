// Solving through the API and the command. The reference figures were computed with OpenSpiel 2.0.2.
#include <gmock/gmock.h>

#include "croupier/api/croupier.h"
#include "croupier/tests/support/program.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string with_small_games(const std::string& keys) {
  return "{plugins: ['" CROUPIER_PLUGINS "/libsmall_games.so', '" CROUPIER_PLUGINS "/libkuhn.so'], " + keys +
         "}";
}

Tournament small(const std::string& keys) { return load(Source::text(with_small_games(keys))); }

void expect_solution(const std::string& keys, std::int64_t sets, std::optional<double> value,
                     double of_random, double of_last) {
  const SolvedVariant solved =
      solve(small(keys + ", format: one_vs_many, agents: [random, last]"), {.precision = 5e-5})
          .variants.at(0);
  EXPECT_EQ(solved.information_sets, sets);
  EXPECT_EQ(solved.has_one_value, value.has_value());
  EXPECT_NEAR(solved.seats.at(0), value.value_or(solved.seats.at(0)), 1e-4);
  EXPECT_NEAR(solved.agents.at(0).exploitability, of_random, 1e-6);
  EXPECT_NEAR(solved.agents.at(1).exploitability, of_last, 1e-6);
  EXPECT_TRUE(solved.agents.at(0).exact && solved.agents.at(1).exact);
}

TEST(Solver, KuhnPoker) { expect_solution("game: kuhn", 12, -1.0 / 18, 0.458333, 0.333333); }
TEST(Solver, KuhnPokerForThree) { expect_solution("game: wide_kuhn, seats: 3", 48, {}, 0.6875, 0.5); }
TEST(Solver, LiarsDiceWithFourSides) {
  expect_solution("game: liars_dice, rules: {sides: 4}", 512, 0.0625, 0.655060, 0.9375);
}
TEST(SolverReference, LiarsDiceWithSixSides) {
  expect_solution("game: liars_dice", 12'288, -0.027131783, 0.780744, 0.972222);
}

TEST(Solver, AnAgentWhoseChanceTheTapeListsIsJudgedExactly) {
  const JudgedAgent judged = solve(small("game: kuhn, agents: [equilibrium]")).variants.at(0).agents.at(0);
  EXPECT_TRUE(judged.exact);
  EXPECT_NEAR(judged.exploitability, 0, 1e-12);
  EXPECT_TRUE(judged.mistakes.empty());
}

TEST(Solver, WithThreeSeatsItPromisesNoEquilibrium) {
  EXPECT_THAT(summary(solve(small("game: wide_kuhn, seats: 3, agents: [random]"))),
              AllOf(HasSubstr("need not reach an equilibrium"), Not(HasSubstr("of the true one"))));
}

TEST(Solver, EachVariantGetsItsOwnTree) {
  const Solution solution = solve(small("game: liars_dice, agents: [solved], sweep: {rules.sides: [2, 3]}"));
  EXPECT_EQ(solution.variants.at(0).information_sets, 16);
  EXPECT_EQ(solution.variants.at(1).information_sets, 96);
  for (const SolvedVariant& variant : solution.variants)
    EXPECT_NEAR(variant.agents.at(0).exploitability, variant.exploitability, 1e-9);
}

TEST(Solver, SolvedAgainstItselfWinsTheValue) {
  const Results results = run(small("game: liars_dice, rules: {sides: 4}, seating: fixed, games: 100000, "
                                    "agents: {First: solved, Second: solved}"))
                              .results;
  expect_reference(standing_of(results.variants.at(0), "First").score, 0.0625, 0);
}

TEST(Solver, TheExploiterGainsTheExploitability) {
  for (const auto& [keys, exploitability] :
       {std::pair{"game: liars_dice, rules: {sides: 4}", 0.655060}, {"game: wide_kuhn, seats: 3", 0.6875}}) {
    const Exploit found =
        exploits_in(exploit(small(keys + std::string(", games: 60000, agents: [random]")), "random").results)
            .at(0);
    EXPECT_TRUE(found.exact);
    EXPECT_NEAR(found.gain.mean, exploitability, 1e-6);
    expect_reference(found.measured, exploitability, 0);
  }
}

TEST(Solver, AStopEndsEachPartOfTheWork) {
  for (const std::string unit : {"games listed", "iterations", "questions to random"}) {
    StopFlag stop;
    const auto stop_there = [&](const Preparing& work) {
      if (work.unit == unit) stop.raise();
    };
    EXPECT_THROW(
        solve(small("game: kuhn, agents: [random]"), {.run = {.stop = &stop, .on_preparing = stop_there}}),
        Stopped)
        << unit;
  }
}

using SolveCommand = ProgramTest;

TEST_F(SolveCommand, SaysWhyABuiltInGameCannotBeSolved) {
  for (const auto& [game, cause] : {std::pair{"uno", "too large: it can go in about"},
                                    {"spades", "too large: it can go in about"},
                                    {"heart_attack", "time decides it"},
                                    {"blackjack", "a raw number"}}) {
    const Finished refused = shell(std::string("croupier solve ") + game);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err,
                AllOf(HasSubstr(cause), HasSubstr("`learned`"), HasSubstr("`croupier exploit`")));
  }
  EXPECT_THAT(shell("croupier check uno --set 'agents=[solved]'").err, HasSubstr("too large"));
  EXPECT_FALSE(exists("results"));
}

TEST_F(SolveCommand, PrintsTheStrategyAndDrawsTheConvergence) {
  write("t.yaml", with_small_games("game: kuhn, agents: [last]"));
  EXPECT_THAT(shell("croupier solve t.yaml --strategy").out,
              HasSubstr("  seat 2 is dealt QS, seat 1 bets → fold 66.7%, call 33.3%\n"));
  EXPECT_TRUE(exists("results/t/solution.png"));
  for (const std::string bad : {"--precision 0", "--precision soon", "--hand 'AS KS QS JS TS'"})
    EXPECT_EQ(shell("croupier solve t.yaml " + bad).status, 2) << bad;
}

TEST_F(SolveCommand, ARerunAndAReplayReuseTheSolutionAndRefuseADamagedOne) {
  write("t.yaml", with_small_games("game: kuhn, games: 20, agents: [solved, random]"));
  const Finished run = shell(R"(croupier run t.yaml --out o --no-report && touch -d 2001-01-01 o/agents/* &&
      croupier run t.yaml --out o --no-report --games 40 --resume && croupier replay o v1m1g7)");
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(shell("date -r o/agents/* +%Y").out, "2001\n");
  EXPECT_THAT(shell("sed -i '$d' o/agents/* && croupier run t.yaml --out o").err,
              HasSubstr(".jsonl: this solution cannot be used: it is cut off"));
}

TEST_F(SolveCommand, ABotIsSampled) {
  write("last.py", R"(import json, sys
for line in sys.stdin:
    if (message := json.loads(line))["type"] == "act":
        print(json.dumps({"action": message["legal"][-1]}), flush=True)
)");
  write("t.yaml", with_small_games("game: kuhn, agents: {Bot: {type: external, params: {command: "
                                   "[python3, last.py]}}}"));
  EXPECT_THAT(shell("croupier solve t.yaml --no-report").out, testing::ContainsRegex("Bot +0.33.* sampled"));
}

}  // namespace
}  // namespace croupier::test
