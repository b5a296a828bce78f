// Splits, the fairness of seats, and the mix.
#include <gmock/gmock.h>

#include "croupier/tests/support/calibration.h"
#include "croupier/tests/support/program.h"
#include "croupier/tournaments/results/reasons.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/stats/explanations.h"

namespace croupier::test {
namespace {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Pointwise;

const std::string kKuhn = "plugins: ['" CROUPIER_PLUGINS "/libkuhn.so'], ";
const std::string kByCard = "splits: [{name: card, event: is dealt, by: card}]";

const SplitRow& row_of(const VariantResult& variant, const char* agent, const char* split,
                       const char* value) {
  const std::vector<SplitRow>& rows = standing_of(variant, agent).splits.at(split);
  return rows.at(std::ranges::find(rows, value, &SplitRow::value) - rows.begin());
}

// Between random players, a game is check-check with chance 1/4, and bet-call with 3/8. In the rest someone
// folds: seat 2 with chance 1/4, and seat 1 with 1/8. A showdown thus gives the higher card 1 chip a game.
TEST(Splits, MatchTheValuesOfKuhnPokerByCounting) {
  const VariantResult result =
      play("{" + kKuhn + R"(game: kuhn, games: 200000, agents: {A: random, B: random}, splits: [
      seat, {name: card, event: is dealt, by: card}, {name: folded, event: folds}, {name: shown, event: shows, by: card}]})");
  for (const auto& [split, value, share, chips] : {std::tuple{"seat", "1", 0.5, 0.125},
                                                   {"card", "KS", 1 / 3.0, 1.0},
                                                   {"card", "QS", 1 / 3.0, 0.0},
                                                   {"folded", "yes", 3 / 16.0, -1.0},
                                                   {"folded", "no", 13 / 16.0, 3 / 13.0},
                                                   {"shown", "JS", 5 / 24.0, -1.6},
                                                   {"shown", "(none)", 3 / 8.0, 0.0}}) {
    const SplitRow& row = row_of(result, "A", split, value);
    SCOPED_TRACE(std::string(split) + " " + value);
    EXPECT_NEAR(static_cast<double>(row.games) / 200'000, share, 0.005);
    expect_reference(row.measure, chips, 1e-9);
    expect_reference(row.difference, chips / (1 - share), 1e-9);
  }
  for (const auto& [name, rows] : standing_of(result, "B").splits) {
    std::int64_t games = 0;
    for (const SplitRow& row : rows) games += row.games;
    EXPECT_EQ(games, 200'000) << name;
  }
}

TEST(Splits, EachItemOfAListCountsOnceAndTheDealersEventCountsForEverySeat) {
  const VariantResult result = play(R"({game: holdem, seats: 3, games: 300, agents: [caller], splits: [
      {name: hole, event: is dealt, by: hand}, {name: board, event: turns up, by: board},
      {name: river, event: turns up, where: {round: river}}]})");
  for (const auto& [split, rows_a_game] : {std::pair{"hole", 2}, {"board", 5}, {"river", 1}}) {
    std::int64_t games = 0;
    for (const SplitRow& row : standing_of(result, "caller").splits.at(split)) games += row.games;
    EXPECT_EQ(games, 900 * rows_a_game) << split;
  }
  EXPECT_EQ(row_of(result, "caller", "river", "yes").games, 900);
}

TEST(Calibration, SplitsCoverTheTruth) {
  for (const std::string games : {"40", "2000"}) {
    const auto claims = [](const VariantResult& result) {
      const SplitRow& king = row_of(result, "A", "card", "KS");
      return std::vector{covers(king.measure, 1), covers(king.difference, 1.5),
                         covers(result.seats[0].score, 0.125), covers(result.seats[0].edge, 0.125)};
    };
    EXPECT_THAT(shares_over_seeds(kKuhn + kByCard + ", agents: {A: random, B: random}, games: " + games,
                                  claims, "kuhn", 400),
                testing::Each(testing::Ge(0.93)));
  }
}

// In `coin`, the seat has no effect.
TEST(Calibration, VerdictsOnSplitsAndOnSeatsHoldJointly) {
  const auto any_verdict = [](const Results& results) {
    bool on_splits = false;
    bool on_seats = false;
    for (const VariantResult& variant : results.variants) {
      on_seats |= variant.fair.has_value();
      for (const Standing& standing : variant.standings) {
        for (const SplitRow& row : standing.splits.at("seat")) on_splits |= decides(row.difference);
      }
    }
    return std::vector{on_splits, on_seats};
  };
  EXPECT_THAT(shares_over_seeds("seats: 3, games: 1500, splits: [seat], sweep: {seed: [1, 2]}, agents: [" +
                                    namer("A", 1, 0) + namer("B", 3, 1) + namer("C", 2, 2) + "]",
                                any_verdict),
              testing::Each(testing::Le(0.015)));
}

class SplitRuns : public ProgramTest {};

TEST_F(SplitRuns, AreTheSameOnAnyThreadsAndAfterAResumeAlsoWhereValuesArePooled) {
  write("t.yaml",
        "{game: holdem, games: 20000, rules: {stack: 2000}, agents: [random, caller], splits: [seat, "
        "{name: won, event: wins, by: chips}]}");
  const Finished run = shell(R"(croupier run t.yaml --out a --threads 1 --no-report --quiet &&
      croupier run t.yaml --out b --threads 3 --games 700 --no-report --quiet &&
      croupier run t.yaml --out b --threads 3 --resume --quiet && cmp a/results.json b/results.json && cmp a/splits.csv b/splits.csv)");
  ASSERT_EQ(run.status, 0) << run.out << run.err;
  EXPECT_THAT(run.err, HasSubstr("The split won has over 256 values for caller"));
  const Results results = read_results(folder() / "a");
  const std::vector<SplitRow>& rows = standing_of(results.variants.at(0), "caller").splits.at("won");
  EXPECT_EQ(rows.size(), 257);
  EXPECT_EQ(rows.front().value, "(none)");
  EXPECT_EQ(std::transform_reduce(rows.begin(), rows.end(), std::int64_t{}, std::plus(),
                                  std::mem_fn(&SplitRow::games)),
            20'000);
  EXPECT_TRUE(exists("b/plots/split-won-caller.png"));
  EXPECT_THAT(read("b/report.html"), HasSubstr(kSplitsShowNoCause));
}

TEST_F(SplitRuns, ARowNamesAGameInWhichItsValueCameUp) {
  write(
      "t.yaml",
      "{" + kKuhn + kByCard +
          ", game: kuhn, games: 50, agents: {A: random, B: random}, charts: [{name: c, x: card, y: score}]}");
  ASSERT_EQ(shell("croupier run t.yaml --out o").status, 0);
  EXPECT_TRUE(exists("o/plots/c.pdf"));
  const Results results = read_results(folder() / "o");
  for (const SplitRow& row : standing_of(results.variants.at(0), "A").splits.at("card"))
    EXPECT_THAT(shell("croupier replay o " + row.game).out,
                testing::ContainsRegex(" A +is dealt: card " + row.value));
}

TEST(Splits, AnEventOrADetailThatNeverOccursIsNamedWithThoseThatDo) {
  const VariantResult result = play("{" + kKuhn + R"(game: kuhn, games: 10, agents: [random], splits: [
      {name: a, event: is delt}, {name: b, event: is dealt, by: colour}]})");
  EXPECT_THAT(
      result.cautions,
      testing::ElementsAre(
          HasSubstr("The split a counted nothing: unknown event \"is delt\"; did you mean \"is dealt\""),
          testing::AllOf(HasSubstr("unknown detail \"colour\""), HasSubstr("card"))));
  for (const std::string bad :
       {"[seats]", "[seat, seat]", "[{by: card}]", "[{event: e, name: agent}]", "[{event: e, of: x}]"})
    EXPECT_THAT(refusal_of("{game: uno, agents: [random], splits: " + bad + "}"),
                testing::StartsWith("t.yaml:1:"))
        << bad;
}

TEST(Seats, AreProvenToDifferInTheTournamentsMeasureUnlessAgentsKeepThem) {
  const Results results = results_of("{" + kKuhn + "game: kuhn, games: 20000, agents: [random]}");
  EXPECT_EQ(results.variants[0].fair, false);
  EXPECT_THAT(fairness(results, results.variants[0]),
              testing::ContainsRegex("seat 1 does better than the average by 0.1.* chips a game"));
  EXPECT_EQ(
      play("{" + kKuhn + "game: kuhn, games: 20000, seating: fixed, agents: [equilibrium, random]}").fair,
      std::nullopt);
}

std::vector<double> mix_of(const std::vector<std::vector<double>>& leads) {
  return nash_mix(static_cast<int>(leads.size()), [&](int a, int b) { return leads[a][b]; });
}

TEST(Mix, IsTheEquilibriumOfGreatestEntropy) {
  EXPECT_THAT(mix_of({{0, -25, 50}, {25, 0, -5}, {-50, 5, 0}}),
              Pointwise(DoubleNear(1e-7), {1 / 16.0, 10 / 16.0, 5 / 16.0}));
  EXPECT_THAT(mix_of({{0, -25, 50, -25}, {25, 0, -5, 0}, {-50, 5, 0, 5}, {25, 0, -5, 0}}),
              Pointwise(DoubleNear(1e-6), {1 / 16.0, 5 / 16.0, 5 / 16.0, 5 / 16.0}));
  EXPECT_THAT(mix_of({{0, 0, 1}, {0, 0, 3}, {-1, -3, 0}}), Pointwise(DoubleNear(1e-6), {0.5, 0.5, 0.0}));
}

TEST(Mix, NoAgentBeatsItInRandomFields) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const int agents = trial < 198 ? 3 + trial % 10 : kMostAgentsInMix;
    std::vector leads(agents, std::vector<double>(agents));
    for (int a = 0; a < agents; ++a) {
      for (int b = 0; b < a; ++b)
        leads[b][a] = -(leads[a][b] = trial % 2 == 0 ? random.normal() : random.below(3) - 1);
    }
    const std::vector<double> shares = mix_of(leads);
    for (const std::vector<double>& row : leads)
      EXPECT_LT(std::inner_product(row.begin(), row.end(), shares.begin(), 0.0), 1e-6) << trial;
  }
}

std::string circle() {
  return "rules: {circle: true}, agents: [" + namer("A", 1, 0) + namer("B", 1, 1) + namer("C", 1, 2);
}

TEST(Mix, IsShownOnlyWhereItSaysMoreThanTheStandings) {
  const VariantResult round = play("{game: coin, games: 4000, " + circle() + "]}");
  EXPECT_THAT(news_of_mix(round), HasSubstr("is not the best choice against every rival"));
  EXPECT_EQ(round.cycle.size(), 3);
  const VariantResult ladder = play("{game: coin, games: 4000, agents: [" + namer("A", 9, 0) +
                                    namer("B", 3, 1) + namer("C", 1, 2) + "]}");
  EXPECT_EQ(ladder.mix.at(0).share.low, 1);
  EXPECT_EQ(news_of_mix(ladder), "");
}

TEST(Mix, CopiesInATournamentSplitTheirShare) {
  const VariantResult result = play("{game: coin, games: 4000, " + circle() + namer("A2", 1, 0) + "]}");
  const auto share = [&](const char* agent) {
    return std::ranges::find(result.mix, agent, &MixRow::agent)->share.mean;
  };
  EXPECT_NEAR(share("A"), share("A2"), 1e-4);
  EXPECT_NEAR(share("A") + share("A2"), 1 / 3.0, 0.05);
}

TEST(Calibration, TheMixsIntervalsCoverTheTruth) {
  const auto even = [](const VariantResult& result) {
    return std::vector{covers(result.mix.at(0).share, 1 / 3.0)};
  };
  EXPECT_GE(shares_over_seeds("games: 400, " + circle() + "]", even, "coin", 400)[0], 0.93);
  const auto narrow_lead = [](const VariantResult& result) {
    return std::vector{covers(std::ranges::find(result.mix, "A", &MixRow::agent)->share, 1)};
  };
  EXPECT_GE(shares_over_seeds("games: 400, agents: [" + namer("A", 20, 0) + namer("B", 19, 1) +
                                  namer("C", 19, 2) + namer("D", 18, 1) + "]",
                              narrow_lead, "coin", 400)[0],
            0.93);
}

}  // namespace
}  // namespace croupier::test
