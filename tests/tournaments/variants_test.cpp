#include <cmath>

#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/play/replay.h"
#include "croupier/tournaments/results/findings.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/tables.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/stats/changes.h"

namespace croupier::test {
namespace {

std::vector<std::string> variant_names(const std::string& keys) {
  std::vector<std::string> names;
  for (const Variant& variant : spec_of("{game: heart_attack, agents: [reflex], " + keys + "}").variants)
    names.push_back(variant.name);
  return names;
}

TEST(Variants, ASweepCrossesItsPathsAndTheNamedVariants) {
  EXPECT_THAT(variant_names("variants: {A: {}, B: {rules: {penalty: 1}}}, sweep: {seats: {from: 2, to: 3}, "
                            "Rules.Flips-Wait: [no]}"),
              testing::ElementsAre("A, seats=2, flips_wait=false", "A, seats=3, flips_wait=false",
                                   "B, seats=2, flips_wait=false", "B, seats=3, flips_wait=false"));
}

TEST(Variants, RangesHitTheirEndsExactlyAndMayHoldTimes) {
  EXPECT_THAT(variant_names("sweep: {rules.flip_rate: {from: 0.1, to: 0.3, step: 0.1}}"),
              testing::ElementsAre("flip_rate=0.1", "flip_rate=0.2", "flip_rate=0.3"));
  EXPECT_THAT(variant_names("sweep: {reaction.mean: {from: 1s, to: 990ms, step: -10ms}}"),
              testing::ElementsAre("reaction.mean=1s", "reaction.mean=990ms"));
}

TEST(Variants, ARangeOfWholeNumbersIsExactHoweverLarge) {
  EXPECT_THAT(variant_names("sweep: {seed: {from: 9223372036854775807, to: 9223372036854775790, step: -10}}"),
              testing::ElementsAre("seed=9223372036854775807", "seed=9223372036854775797"));
  EXPECT_THAT(variant_names("sweep: {seed: {from: 3.0, to: 4.0}}"), testing::ElementsAre("seed=3", "seed=4"));
}

TEST(Variants, AreNamedByAShortFormWhereOneWasWritten) {
  EXPECT_THAT(variant_names("sweep: {agents.reflex.reaction: {from: 200ms, to: 1s, step: 400ms}}"),
              testing::ElementsAre("reflex.reaction=200ms", "reflex.reaction=600ms", "reflex.reaction=1s"));
}

TEST(Variants, KeepWhatTheyDoNotName) {
  const Spec spec = spec_of(
      "{game: video_poker, agents: [{type: ismcts, params: {iterations: 7}}], rules: {hands: 3, paytable: "
      "{royal_flush: 250}}, "
      "variants: {Empty: {rules: , agents.ismcts.params: }, Mean: {rules: {paytable: {flush: 5}}}}}");
  for (const Spec& read : {spec, spec_of(to_yaml(spec.filled))}) {
    for (const Variant& variant : read.variants) {
      const Value& rules = variant.game->rules();
      EXPECT_EQ(rules.find("hands")->text(), "3");
      EXPECT_EQ(rules.find("paytable")->find("royal_flush")->text(), "250");
      EXPECT_EQ(rules.find("paytable")->find("flush")->text(), variant.name == "Mean" ? "5" : "6");
      EXPECT_EQ(variant.entrants[0].strategy.params.find("iterations")->text(), "7");
    }
  }
}

TEST(Variants, ANewTypeKeepsOnlyTheParametersThatItHasToo) {
  const Spec spec = spec_of(
      "{game: heart_attack, agents: [{name: A, type: gambler, params: {threshold: 0.5, clutter: 0.25}}], "
      "sweep: {agents.A.type: [reflex, random]}}");
  for (const Spec& read : {spec, spec_of(to_yaml(spec.filled))}) {
    EXPECT_EQ(read.variants[0].entrants[0].strategy.params.find("clutter")->text(), "0.25");
    EXPECT_EQ(read.variants[1].entrants[0].type->name, "random");
  }
}

TEST(Variants, MistakesAreRefusedWithTheirPlace) {
  for (const auto& [keys, message] :
       {std::pair{"sweep: {rules.penalti: [1]}", "3:9: unknown rule \"penalti\""},
        {"sweep: {rules.penalty: [1, 99]}", "3:28: penalty: \"99\" is out of range"},
        {"sweep: {agents.reflx.copies: [1]}", "3:9: unknown agent \"reflx\"; did you mean \"reflex\"?"},
        {"sweep: {game: [uno]}", "3:9: unknown key \"game\" at the start of a path"},
        {"sweep: {seats: []}", "3:16: a sweep needs a list"},
        {"sweep: {seats: [2, 02]}", "3:20: the sweep has the value 2 twice"},
        {"sweep: {seats: {from: 2, to: 4, step: 0}}", "3:16: this `step` never gets"},
        {"sweep: {games: {from: 1, to: 5.000, step: 1000}}", "3:30: \"5.000\" is ambiguous"},
        {"sweep: {games: {from: 1.000, to: 5.000, step: 1.000}}", "\" is ambiguous"},
        {"sweep: {reaction: [200ms, 0.2s]}", "3:27: the sweep has the value 0.2s twice"},
        {"sweep: {rules.flip_rate: {from: 100%, to: 300%}}", "3:26: this range needs `step`"},
        {"sweep: {rules.flip_rate: {from: 1, to: 2, step: -0.5}}", "3:26: this `step` never gets"},
        {"sweep: {seats: [2]}\nvariants: {A: {seats: 3}}", "3:9: seats is already set at t.yaml:4:16"}}) {
    EXPECT_THAT(refusal_of(std::string("game: heart_attack\nagents: [reflex]\n") + keys),
                testing::HasSubstr(message));
  }
}

TEST(Variants, PlayTheSameDealsAndAreComparedWithTheFirst) {
  const Results results = results_of(
      "{game: uno, games: 2000, agents: [greedy, random], variants: {A: {}, Slow: {rules.draw_time: 9s}}}");
  for (const Change& change : results.variants[1].changes) {
    if (change.figure == "duration") {
      EXPECT_GT(change.difference.low, 0);
    } else {
      EXPECT_EQ(change.difference.mean, 0) << change.figure;
    }
  }
  EXPECT_EQ(results.variants[1].changes.size(), 5);
  EXPECT_THAT(to_csv(find_table("seats"), results),
              testing::AllOf(testing::StartsWith("variant,rules.draw_time,seat,"),
                             testing::HasSubstr("\nA,1s,1,"), testing::HasSubstr("\nSlow,9s,2,")));
}

TEST(Variants, LuckThatTheyShareCancelsFromAChange) {
  const Results results =
      results_of("{game: uno, games: 4000, agents: [greedy, random], sweep: {rules.draw_time: [1s, 2s]}}");
  const VariantResult& slow = results.variants[1];
  // No game goes differently, so only the deals that a run of 2,000 can miss are left. The five changes share
  // a third of the 5%.
  EXPECT_NEAR(find_change(slow, "greedy", "win_rate")->difference.high, std::log(2 * 15 / 0.05) / 2000, 1e-8);
  const Estimate duration =
      rescaled(metric_of(results.variants[0].metrics, "duration").mean, 0.05, 0.05 / 15);
  const Estimate& longer = find_change(slow, "", "duration")->difference;
  EXPECT_LT(longer.high - longer.low, duration.high - duration.low)
      << "unpaired, it would be wider than either";
}

TEST(Variants, AChangeInAReturnAllowsForARareHandThatNeitherVariantSaw) {
  const Results results = results_of(
      "{game: video_poker, seats: 1, games: 2000, agents: [keep_made], sweep: {rules.paytable.royal_flush: "
      "[250, 800]}}");
  const Estimate& own = find_metric(results.variants[1], "keep_made", "return")->mean;
  const Estimate& change = find_change(results.variants[1], "keep_made", "return")->difference;
  EXPECT_GT(change.high - change.low, own.high - own.low);
}

TEST(Variants, OnlyAnAgentsMetricTakesTheIntervalOfItsScore) {
  const std::vector<Comparable> figures{
      {"A", "score", {0, -3, 4}},
      {.agent = "A", .name = "tens", .estimate = {0, 0, 0}, .per_score = 10},
      {.name = "pot", .estimate = {0, -6, 8}, .per_score = 10}};
  const std::vector<Change> found = changes(figures, figures, 0.05);
  constexpr double kForThree = 2.393980 / 1.959964;
  EXPECT_NEAR(found.at(0).difference.high, 5 * kForThree, 1e-4);
  EXPECT_NEAR(found.at(1).difference.high, 50 * kForThree, 1e-4);
  EXPECT_NEAR(found.at(2).difference.high, 10 * kForThree, 1e-4);
}

TEST(Variants, TheAnswerIsAboutTheAgentThatTheyMoveMostAndASharedWarningStandsOnce) {
  EXPECT_THAT(answer(results_of("{game: coin, games: 400, agents: [random, namer, {name: B, type: namer}], "
                                "sweep: {agents.B.params.strength: [1, 20]}}")),
              testing::HasSubstr("the win rate of B runs"));
  EXPECT_THAT(variant_warnings(results_of("{game: video_poker, games: 9, rules: {bet: 2, max_bet: 1}, "
                                          "agents: [simple], sweep: {seed: [1, 2]}}")),
              testing::ElementsAre(testing::StartsWith("In every variant: `max_bet` has no effect")));
}

TEST(Variants, TheStoredTournamentGivesTheSameResultsWhenDefaultsVary) {
  const Results results = results_of(
      "{game: heart_attack, games: 20, agents: [{name: A, type: gambler}, {type: reflex, reaction: 1s}], "
      "variants: {X: {}, Y: {agents.A.type: random}}, sweep: {reaction.mean: [100ms, 2s]}}");
  EXPECT_TRUE(results_to_json(results_of(to_yaml(results.tournament))) == results_to_json(results));
}

TEST(Replay, TheMaxGameOfAnyMetricGivesExactlyThatValue) {
  for (const std::string keys :
       {"game: war, seats: 3, agents: [{type: pickup, copies: 2}, random]",
        "game: uno, seats: 3, agents: [greedy, {type: random, copies: 3}], sweep: {rules.jump_in: [no, yes]}",
        "game: heart_attack, agents: [reflex, gambler, random], rules: {blind_slaps: true}",
        "game: video_poker, agents: [simple, random], rules: {hands: 7}"}) {
    const Spec spec = spec_of("{games: 200, " + keys + "}");
    const std::vector<Metric>& declared = spec.variants[0].game->info().metrics;
    const auto expect_max = [&](const MetricSummary& metric, const std::string& agent) {
      const PlayedGame game = play_again(spec, find_game(spec, metric.max_game));
      double most = metric.name == "duration" ? to_seconds(game.outcome.duration) : -1;
      for (const Sample& sample : game.outcome.samples) {
        const Metric& of = declared[sample.metric];
        if (of.name != metric.name ||
            (of.of == Metric::Of::kAgent ? game.timeline.agents[sample.seat.index()] : "") != agent)
          continue;
        most = std::max(most, static_cast<double>(mean_of(sample.total, sample.weight)) /
                                  static_cast<double>(of.steps_per_unit));
      }
      EXPECT_EQ(most, metric.max) << keys << " " << metric.name;
    };
    for (const VariantResult& variant :
         results_from_json("", results_to_json(quick_results_of(spec))).variants) {
      for (const MetricSummary& metric : variant.metrics) expect_max(metric, "");
      for (const Standing& standing : variant.standings) {
        for (const MetricSummary& metric : standing.metrics) expect_max(metric, standing.agent);
      }
    }
  }
}

}  // namespace
}  // namespace croupier::test
