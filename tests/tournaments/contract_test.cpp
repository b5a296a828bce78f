// Teams, places, scores in which lower is better, and games with no decisions.
#include <gmock/gmock.h>

#include "croupier/api/croupier.h"
#include "croupier/api/open_table.h"
#include "croupier/framework/pile.h"
#include "croupier/tests/support/calibration.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/play/replay.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/yaml_text.h"

namespace croupier::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;

TEST(Teams, PartnersSitOppositeInEveryRotationAndTheWinRatesSumToOne) {
  const std::string file =
      "{game: spades, games: 40, agents: [steady, {name: Mixed, team: [steady, random]}]}";
  const Spec spec = spec_of(file);
  EXPECT_THAT(agents_at(table_for(spec.variants[0], {0, 0, 0})),
              ElementsAre("steady", "Mixed", "steady", "Mixed"));
  EXPECT_THAT(agents_at(table_for(spec.variants[0], {0, 0, 1})),
              ElementsAre("Mixed", "steady", "Mixed", "steady"));
  const Results results = results_of(file);
  const VariantResult& variant = results.variants[0];
  EXPECT_NEAR(variant.standings[0].win_rate.mean + variant.standings[1].win_rate.mean, 1, 1e-12);
  EXPECT_EQ(variant.standings[0].games, 40);
  EXPECT_EQ(variant.seats.size(), 2);
  EXPECT_TRUE(results_to_json(results_of(to_yaml(results.tournament))) == results_to_json(results));
}

TEST(Verdicts, ARoutIsDecidedHoweverFarTheRulesLetAScoreGo) {
  for (const char* file :
       {"{game: holdem, games: 2000, agents: [caller, folder], rules: {stacks: [10, 1000000]}}",
        "{game: spades, games: 400, agents: [steady, random], rules: {target_score: 500}, rank_by: score}"})
    EXPECT_GT(play(file).pairs[0].difference.low, 0) << file;
}

TEST(Teams, AForfeitCostsTheWholeTeam) {
  const VariantResult variant = play(
      "{game: coin, seats: 4, games: 10, rules: {teams: 2}, agents: [namer, "
      "{name: B, team: [namer, {type: namer, params: {fault: forfeits}}]}]}");
  EXPECT_EQ(standing_of(variant, "B").win_rate.mean, 0);
  EXPECT_EQ(standing_of(variant, "namer").win_rate.mean, 1);
}

TEST(Teams, ThePersonsOpponentsAreOneTeam) {
  const OpenTable table(Source::text("{game: spades, agents: [steady, random]}"), 1);
  for (int game = 0; game < 8; ++game) {
    const auto players = table.players(game);
    const int person = game % 4;
    ASSERT_FALSE(players[person]);
    EXPECT_EQ(players[(person + 1) % 4].value().name, players[(person + 3) % 4].value().name);
  }
}

TEST(Teams, OneThatDoesNotFitIsRefusedWithItsPlace) {
  EXPECT_EQ(refusal_of("game: spades\nagents: [{team: [steady]}]"),
            "t.yaml:2:17: a team in spades has 2 members, and this one has 1");
  EXPECT_THAT(refusal_of("game: uno\nagents: [{team: [greedy, random]}]"),
              HasSubstr("t.yaml:2:17: uno has no teams"));
  EXPECT_THAT(refusal_of("{game: spades, agents: [{type: steady, team: [steady, random]}]}"),
              HasSubstr("has no `type` of its own"));
}

TEST(LowerIsBetter, TheFewestPenaltiesRankFirstAndTheDifferenceStaysAMinusB) {
  const Results results = results_of(
      "{game: coin, games: 2000, rules: {penalties: on}, expect: {agent: A, better_than: B}, agents: [" +
      namer("A", 3, 0) + namer("B", 1, 1) + "]}");
  const Pair& pair = results.variants[0].pairs.at(0);
  EXPECT_TRUE(results.lower_is_better);
  EXPECT_EQ(results.variants[0].standings[0].agent, "A");
  EXPECT_LT(pair.difference.high, 0);
  EXPECT_EQ(pair.better, "A");
  EXPECT_GT(pair.wins, pair.losses);
  EXPECT_TRUE(results.expectations.at(0).met);
  EXPECT_THAT(summary(results), HasSubstr("A beats B by 0."));
}

TEST(LowerIsBetter, AForfeitGetsTheHighestScoreAndTuningLowersIt) {
  const std::string coin = "{game: coin, games: 10, rules: {penalties: on}, agents: [" + namer("A", 1, 0);
  EXPECT_EQ(standing_of(play(coin + "{name: B, type: namer, params: {fault: forfeits}}]}"), "B").score.mean,
            1);
  const Tuned tuned =
      tune(load(Source::text(coin + namer("B", 10, 1) +
                             "], tune: {agent: A, budget: 50000, params: {strength: {from: 1, to: 20}}}}"),
                registry()));
  EXPECT_LT(tuned.gain.high, 0);
  EXPECT_THAT(summary(tuned), HasSubstr("Tuning improved A"));
}

std::vector<double> places_in(const std::string& keys) {
  const Results results = results_of(
      "{games: 1, seats: 3, seating: fixed, rank_by: place, agents: {A: random, B: random, C: random}, " +
      keys + "}");
  std::vector<double> places;
  places.reserve(3);
  for (const char* agent : {"A", "B", "C"})
    places.push_back(standing_of(results.variants[0], agent).place.mean);
  return places;
}

TEST(Places, WarGoesByTheOrderOfGoingOutAndUnoByThePointsLeftAndTiesShare) {
  EXPECT_THAT(places_in("game: war, rules: {starting_hands: [[2, 3], [4], [K, Q]]}"), ElementsAre(2, 3, 1));
  EXPECT_THAT(places_in("game: war, rules: {starting_hands: [[2], [K], [4]]}"), ElementsAre(2.5, 1, 2.5));
  EXPECT_THAT(places_in("game: uno, rules: {hand_size: 1, deck: [R1, G9, G2, R5]}"), ElementsAre(1, 3, 2));
}

struct Dice {
  static constexpr std::string_view kName = "dice";
  static constexpr std::string_view kSummary = "a game with no decisions";
  static constexpr Range<int> kSeats{2, 2};
  struct Rules {
    std::string motto = "none";
    void declare(Options& options) { options.add("motto", motto, ""); }
  };
  using Event = std::variant<std::monostate>;

  Dice(const Rules& /*rules*/, int /*seats*/) {}
  static GameInfo describe(const Rules& /*rules*/) { return {.score = {"", {0, 0}}}; }
  void start(Table<Dice>& table) { table.schedule(kTick, std::monostate{}); }
  void on(std::monostate, Table<Dice>& table) { table.finish({Seat(table.deck().below(2))}); }
  int score(Seat /*seat*/) const { return 0; }
};

TEST(Contract, AGameWithNoDecisionsNeedsNoViewAndNoAgentsAndARuleMayBeText) {
  Registry games = built_ins();
  games.add_game<Dice>();
  const Results results = run(load(Source::text("{game: dice, rules: {motto: '007'}}"), games)).results;
  EXPECT_TRUE(covers(results.variants[0].seats[0].win_rate, 0.5));
  EXPECT_EQ(*results.tournament.find("rules")->find("motto"), Value("007"));
}

TEST(Contract, ALargerPileHoldsSeveralDecks) {
  PileOf<6 * kDeckSize> pile;
  for (const Card card : kStandardDecks<6>) pile.add(card);
  EXPECT_THROW(pile.add(Card()), std::logic_error);
  for (int turn = 0; turn < 1000; ++turn) pile.add(pile.take());
  EXPECT_EQ(pile[0], kStandardDeck[1000 % kDeckSize]);
}

TEST(Calibration, IntervalsCoverTheTruthForTeams) {
  const std::string mixed =
      "{name: B, team: [{type: namer, params: {strength: 1, style: 1}}, {type: namer, params: {strength: 3, "
      "style: 2}}]}";
  EXPECT_THAT(
      shares_over_seeds("games: 100, seats: 4, rules: {teams: 2}, agents: [" + namer("A", 3, 0) + mixed + "]",
                        [](const VariantResult& result) {
                          return std::vector{covers(standing_of(result, "A").win_rate, 0.6),
                                             covers(result.pairs[0].difference, 0.2)};
                        }),
      Each(Ge(0.93)));
}

TEST(Calibration, IntervalsCoverTheTruthForPlacesAndScores) {
  // The winner is first, and the other two share 2.5.
  const std::string agents =
      ", games: 90, seats: 3, agents: [" + namer("A", 5, 0) + namer("B", 3, 1) + namer("C", 2, 2) + "]";
  EXPECT_THAT(shares_over_seeds("rank_by: place" + agents,
                                [](const VariantResult& result) {
                                  return std::vector{covers(standing_of(result, "A").place, 1.75),
                                                     covers(standing_of(result, "C").place, 2.2),
                                                     covers(result.pairs[0].difference, -0.3)};
                                }),
              Each(Ge(0.93)));
  EXPECT_THAT(shares_over_seeds("rules: {penalties: on}" + agents,
                                [](const VariantResult& result) {
                                  return std::vector{covers(standing_of(result, "A").score, 0.5),
                                                     covers(result.pairs[0].difference, -0.2)};
                                }),
              Each(Ge(0.93)));
}

// The truth comes from a run that is thousands of times longer. `odds` seldom loses its stack to `raiser`,
// and `random` often goes all in.
TEST(Calibration, IntervalsCoverTheTruthForHoldemsHeavyTails) {
  for (const std::string rival : {"caller", "raiser", "random"}) {
    const std::string keys =
        "agents: [{type: odds, params: {samples: 10, raise_above: 0.7}}, " + rival + "], games: ";
    const double truth = standing_of(play("{game: holdem, seed: 0, " + keys + "400000}"), "odds").score.mean;
    const auto claims = [&](const VariantResult& result) {
      const Standing& odds = standing_of(result, "odds");
      return std::vector{covers(odds.score, truth),
                         covers(metric_of(odds.metrics, "bb_per_100").mean, 50 * truth)};
    };
    for (const char* games : {"20", "200"})
      EXPECT_THAT(shares_over_seeds(keys + games, claims, "holdem"), Each(Ge(0.93)))
          << rival << ", " << games;
  }
}

}  // namespace
}  // namespace croupier::test
