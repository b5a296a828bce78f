// Figures from separate plain programs that follow the same rules, each with its standard error.
#include <cmath>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

struct Figure {
  std::string name;  // A metric, "wins" for the agent A, or "seat 1".
  double value;
  double error;
};

VariantResult expect_figures(const std::string& yaml, const std::vector<Figure>& figures) {
  VariantResult result = play("{" + yaml + "}");
  for (const auto& [name, value, error] : figures) {
    SCOPED_TRACE(name);
    expect_reference(name == "wins"     ? standing_of(result, "A").win_rate
                     : name == "seat 1" ? result.seats[0].win_rate
                                        : metric_of(result.metrics, name).mean,
                     value, error);
  }
  return result;
}

void expect_war(const std::string& keys, const std::vector<Figure>& figures, double median) {
  constexpr int kGames = 60'000;
  const VariantResult result = expect_figures(fmt::format("game: war, games: {}, {}", kGames, keys), figures);
  // The median of these long-tailed lengths has about 1.1 times the standard error of their mean.
  const MetricSummary& turns = metric_of(result.metrics, "turns");
  EXPECT_NEAR(turns.median, median,
              4 * 1.1 * std::hypot(turns.sd / std::sqrt(kGames), figures.back().error) + 1);
}

TEST(WarReference, SidePiles) {
  expect_figures("game: war, games: 60000, agents: [pickup], rules: {winnings: side_pile}",
                 {{"turns", 437.5, 0.8}});
  expect_figures(
      "game: war, games: 60000, agents: [pickup], rules: {winnings: side_pile, face_down: 3, short_war: "
      "lose}",
      {{"turns", 233.8, 0.4}});
}

TEST(UnoReference, OtherDecksAndCrossStacking) {
  const std::string uno =
      "game: uno, games: 200000, format: one_vs_many, agents: [{name: A, type: greedy}, random], ";
  expect_figures(uno + "rules: {without: [skip, reverse, draw_two, wild, wild_four]}",
                 {{"wins", 0.5145, 0.0008}, {"turns", 30.65, 0.03}});
  expect_figures(uno + "seats: 4, rules: {decks: 2}", {{"wins", 0.3364, 0.0007}, {"turns", 50.38, 0.04}});
  expect_figures(uno + "seats: 4, rules: {stacking: on, cross_stacking: on}",
                 {{"wins", 0.3238, 0.0007}, {"turns", 48.24, 0.04}});
}

TEST(WarReference, Shuffled) {
  expect_war("agents: [pickup]", {{"wars", 26.42, 0.02}, {"turns", 447.5, 0.4}}, 338);
}
TEST(WarReference, ShortWarsAreLost) {
  expect_war("agents: [pickup], rules: {short_war: lose}", {{"turns", 441.7, 0.7}}, 334);
}
TEST(WarReference, ThreeCardsDown) {
  expect_war("agents: [pickup], rules: {short_war: lose, face_down: 3}", {{"turns", 235.9, 0.3}}, 180);
}
TEST(WarReference, FourSeats) { expect_war("agents: [pickup], seats: 4", {{"turns", 463.7, 0.8}}, 357); }
TEST(WarReference, OwnFirst) {
  expect_war("agents: [{type: pickup, params: {order: own_first}}]", {{"turns", 290.3, 0.4}}, 222);
}
TEST(WarReference, HighFirstAgainstShuffle) {
  expect_war("agents: [{name: A, type: pickup, params: {order: high_first}}, pickup]",
             {{"wins", 0.6959, 0.0007}, {"turns", 414.3, 0.5}}, 320);
}
TEST(WarReference, Conceding) {
  expect_war("agents: [{name: A, type: pickup, params: {concede_below: 10}}, pickup], rules: {concede: true}",
             {{"wins", 0.4449, 0.0009}, {"turns", 397.7, 0.6}}, 306);
}
TEST(WarReference, BySeatCyclesInAboutNineGamesOfTen) {
  const VariantResult result =
      play("{game: war, games: 400, agents: [{type: pickup, params: {order: by_seat}}]}");
  EXPECT_NEAR(static_cast<double>(result.unfinished) / 400, 0.9, 4 * 0.015);
}
TEST(WarReference, FourAcesAgainstTheRest) {
  const std::string suit = "2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, ";
  expect_figures(
      "game: war, games: 100000, seating: fixed, agents: [{name: A, type: pickup}, pickup], rules: {ace: "
      "high, short_war: lose, "
      "shuffle_hands: true, starting_hands: [[A, A, A, A], [" +
          suit + suit + suit + suit + "]]}",
      {{"wins", 0.8091, 0.0007}});
}

std::string uno_duel(const std::string& rules) {
  return "game: uno, games: 200000, agents: [{name: A, type: greedy}, random], rules: {" + rules + "}";
}

TEST(UnoReference, GreedyAgainstRandom) {
  expect_figures(uno_duel(""), {{"wins", 0.6255, 0.0005},
                                {"turns", 38.70, 0.03},
                                {"points", 47.81, 0.04},
                                {"seat 1", 0.5049, 0.0005}});
}
TEST(UnoReference, RandomAgainstRandom) {
  expect_figures("game: uno, games: 200000, agents: [random]",
                 {{"turns", 48.82, 0.03}, {"seat 1", 0.5043, 0.0005}});
}
TEST(UnoReference, GreedyAndThreeRandom) {
  expect_figures(
      "game: uno, games: 200000, seats: 4, agents: [{name: A, type: greedy}, {type: random, copies: 3}]",
      {{"wins", 0.3350, 0.0007}, {"turns", 49.47, 0.03}, {"seat 1", 0.2609, 0.0006}});
}
TEST(UnoReference, Strict) {
  expect_figures(uno_duel("wild_four: strict"), {{"wins", 0.6161, 0.0007}, {"turns", 38.02, 0.04}});
}
TEST(UnoReference, Stacking) {
  expect_figures(uno_duel("stacking: true"), {{"wins", 0.6092, 0.0007}, {"turns", 38.44, 0.04}});
}
TEST(UnoReference, DrawToMatch) {
  expect_figures(uno_duel("draw_to_match: true"), {{"wins", 0.6690, 0.0009}, {"turns", 59.63, 0.10}});
}
TEST(UnoReference, NeitherPlayDrawnNorDrawSkips) {
  expect_figures(uno_duel("play_drawn: false, draw_skips: false"),
                 {{"wins", 0.6379, 0.0009}, {"turns", 49.77, 0.07}});
}

std::string slapper(const char* name, int mean, int sd, double false_rate) {
  return fmt::format(
      "{{name: {}, type: reflex, params: {{false_rate: {}}}, reaction: {{mean: {}ms, sd: {}ms}}}},", name,
      false_rate, mean, sd);
}

void expect_slapping(const std::string& setup, const std::string& agents,
                     const std::vector<Figure>& figures) {
  expect_figures(fmt::format("game: heart_attack, games: 60000, {} agents: [{}]", setup, agents), figures);
}

TEST(HeartAttackReference, TheClassicFour) {
  expect_slapping("seats: 4, rules: {time_limit: 60s},",
                  slapper("A", 180, 30, 0.02) + slapper("B", 220, 30, 0.05) + slapper("C", 260, 30, 0.08) +
                      slapper("D", 320, 30, 0.12),
                  {{"wins", 0.9993, 0.0001},
                   {"flips", 66.53, 0.03},
                   {"false_slaps", 10.68, 0.01},
                   {"duration", 37.98, 0.02}});
}
TEST(HeartAttackReference, TwentyMillisecondsApart) {
  expect_slapping(
      "", slapper("A", 240, 50, 0) + slapper("B", 260, 50, 0),
      {{"wins", 0.9677, 0.0003}, {"flips", 193.5, 0.2}, {"false_slaps", 0, 0}, {"duration", 104.1, 0.1}});
}
TEST(HeartAttackReference, FastButCareless) {
  expect_slapping("", slapper("A", 220, 50, 0.15) + slapper("B", 250, 50, 0.01),
                  {{"wins", 0.0611, 0.0005},
                   {"flips", 203.1, 0.4},
                   {"false_slaps", 30.87, 0.05},
                   {"duration", 115.6, 0.2}});
}
TEST(HeartAttackReference, FlipsDoNotWait) {
  expect_slapping("rules: {flips_wait: false},", slapper("A", 240, 50, 0.02) + slapper("B", 260, 50, 0.02),
                  {{"wins", 0.8716, 0.0007},
                   {"flips", 184.9, 0.3},
                   {"false_slaps", 13.34, 0.02},
                   {"duration", 92.4, 0.2}});
}

}  // namespace
}  // namespace croupier::test
