#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/results/csv.h"
#include "croupier/tournaments/results/results_json.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/run/replay.h"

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

TEST(Variants, MistakesAreRefusedWithTheirPlace) {
  for (const auto& [keys, message] :
       {std::pair{"sweep: {rules.penalti: [1]}", "3:9: unknown rule \"penalti\""},
        {"sweep: {rules.penalty: [1, 99]}", "3:28: penalty: \"99\" is out of range"},
        {"sweep: {agents.reflx.copies: [1]}", "3:9: unknown agent \"reflx\"; did you mean \"reflex\"?"},
        {"sweep: {game: [uno]}", "3:9: unknown key \"game\" at the start of a path"},
        {"sweep: {seats: []}", "3:16: a sweep needs a list"},
        {"sweep: {seats: [2, 02]}", "3:20: the sweep has the value 2 twice"},
        {"sweep: {seats: {from: 2, to: 4, step: 0}}", "3:16: this `step` never gets"},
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
  EXPECT_THAT(seats_csv(results),
              testing::AllOf(testing::StartsWith("variant,rules.draw_time,seat,"),
                             testing::HasSubstr("\nA,1s,1,"), testing::HasSubstr("\nSlow,9s,2,")));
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
      const Replay game = replay(spec, find_game(spec, metric.max_game));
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
