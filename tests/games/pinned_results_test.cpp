// What `croupier run` gave for these tournaments in version 0.1.0. The same tournament must play the same
// games and count them the same way in every later version, so these digests only ever come from a release.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "croupier/api/croupier.h"
#include "croupier/tests/support/program.h"

namespace croupier::test {
namespace {

struct Pinned {
  const char* name;
  const char* tournament;
  const char* games;     // The digest of every game's seating, winners, scores and duration.
  const char* figures;   // The digest of the figures computed from those games.
  bool stepped = false;  // Version 0.3.0 corrected the bins of its metrics, so the digest leaves them out.
};

const std::vector<Pinned> kPinned{
    {"War", "game: war, games: 200, agents: [pickup]", "6928fa65f403c5e7", "fc5d16ed17929a85"},
    {"WarWithHouseRules",
     "game: war, seats: 3, games: 60, reaction: {mean: 1s, sd: 300ms}, rules: {max_turns: 2000}, agents: "
     "[{type: pickup, params: {order: high_first, concede_below: 9}, copies: 2}, random], variants: {A: "
     "{rules: {short_war: lose, face_down: 3, ace: high}}, B: {rules: {short_war: last_card, concede: on}}, "
     "C: {rules: {face_down: 0, flip_time: 0}, reaction: 0}}",
     "64afb2c57c14f116", "2d519f2d16824a5d"},
    {"HeartAttack",
     "game: heart_attack, seats: 4, games: 400, rules: {time_limit: 60s}, agents: [{name: A, type: reflex, "
     "params: {false_rate: 2%}, reaction: {mean: 180ms, sd: 30ms}}, {name: B, type: reflex, params: "
     "{false_rate: 12%, attentiveness: 0.9}}, diffusion, random]",
     "99394547130a8854", "e5bfcfbeebddaacc"},
    {"HeartAttackWithHouseRules",
     "game: heart_attack, seats: 3, games: 90, rules: {max_flips: 3000}, agents: [{type: reflex, params: "
     "{false_rate: 5%}}, gambler, random], variants: {A: {rules.blind_slaps: on}, B: {rules: {match: top, "
     "flips_wait: off, blind_slaps: on}, reaction.model: gamma}, C: {rules: {match: count, false_slap: "
     "takes_pile}, reaction: {model: exgaussian, mean: 250ms, sd: 50ms, tau: 30ms}}, Ties: {rules.match: "
     "jack, reaction: 200ms}}",
     "9847621ffaa2cdbc", "7fbd2019a2544a91"},
    {"Uno", "game: uno, games: 2000, agents: [greedy, random, expert]", "60b72f2f164ed6ab",
     "dd4d91069096ac74"},
    {"UnoWithHouseRules",
     "game: uno, seats: 4, games: 120, agents: [{type: greedy, copies: 2}, {type: random, reaction: {mean: "
     "2s, sd: 1s}}, expert], variants: {A: {rules: {wild_four: challenge, voluntary_draw: on, uno_call: on, "
     "target_score: 200}}, B: {rules: {stacking: on, jump_in: on, seven_zero: on, draw_to_match: on}}, C: "
     "{rules: {jump_in: on, uno_call: on, wild_four: strict, play_drawn: off, draw_skips: off, draw_time: "
     "0, max_turns: 60}, reaction: 0}}",
     "4df2609ddaae7b6b", "37ade251b90e2390"},
    {"UnoWithSearch",
     "game: uno, games: 20, rules: {uno_call: on}, agents: [{type: ismcts, params: {iterations: 30}}, "
     "greedy]",
     "c6c526b1a02474e5", "264cd315aa38c030"},
    {"UnoStoppedEarly",
     "game: uno, games: 3000, stop: {decided: true, precision: 3%}, format: gauntlet, seating: fixed, "
     "agents: [greedy, random, {name: Twin, type: greedy}]",
     "12a426f99f3c64a0", "4f562adbd3d21096"},
    {"VideoPoker", "game: video_poker, seats: 1, games: 5000, agents: [optimal]", "d02422a0edb8f5d1",
     "830c5853a7861ef1"},
    {"VideoPokerWithBankrolls",
     "game: video_poker, seats: 5, games: 100, reaction: {mean: 5s, sd: 1s}, agents: [optimal, simple, "
     "keep_made, stand_pat, random], variants: {A: {rules.hands: 20}, B: {rules: {hands: 30, chips: 10, "
     "bet: 2, min_pair: 9}, reaction: 1s}}",
     "36b65f4aa8f94e49", "0144e10dd3a1c8ed", true},
};

std::string digest(const std::string& text) { return fmt::format("{:016x}", detail::hash_text(text)); }

// Later versions may add fields and columns, so both digests name what they cover.
constexpr const char* kPrintGames =
    "python3 -c 'import csv\nfor row in csv.DictReader(open(\"o/games.csv\")): print(*(row[column] for "
    "column in \"game deal seat agent win score ending duration\".split()))'";

std::string figures_of(const std::vector<MetricSummary>& metrics) {
  std::string text;
  for (const MetricSummary& one : metrics) {
    text +=
        fmt::format("{} {} {} {} {} {} {} {} {} {} {} {}\n", one.name, one.count, one.mean.mean, one.sd,
                    one.skewness, one.min, one.median, one.p90, one.p99, one.max, one.min_game, one.max_game);
    for (const Bin& bin : one.histogram) text += fmt::format("{} {} {}\n", bin.low, bin.high, bin.count);
  }
  return text;
}

std::string figures_of(const Estimate& estimate) {
  return fmt::format("{} {} {}\n", estimate.mean, estimate.low, estimate.high);
}

// Version 0.3.0 corrected the intervals that can hang on rare events, so only their means are pinned.
std::string figures_of(const Estimate& estimate, bool corrected) {
  return corrected ? fmt::format("{}\n", estimate.mean) : figures_of(estimate);
}

std::string figures_of_rate(const Estimate& rate, std::int64_t games) {
  return figures_of(rate, std::min(rate.mean, 1 - rate.mean) * static_cast<double>(games) < 20);
}

std::string figures_of(const Results& results) {
  const bool sequences = !results.tournament.find("stop")->is_null();
  std::string text = results.signature;
  for (const VariantResult& variant : results.variants) {
    text += fmt::format("{} {}\n", variant.games, variant.unfinished) + figures_of(variant.metrics);
    for (const std::string& agent : results.agents) {
      const Standing& standing = *std::ranges::find(variant.standings, agent, &Standing::agent);
      text += fmt::format("{} {}\n", standing.games, standing.score.mean) +
              figures_of_rate(standing.win_rate, standing.games) + figures_of(standing.metrics);
      for (const Look& look : standing.convergence)
        text += fmt::format("{} {}\n", look.games, look.estimate.mean);
    }
    for (const Pair& pair : variant.pairs)
      text += fmt::format("{} {} {}\n", pair.wins, pair.ties, pair.losses) +
              figures_of(pair.difference, !sequences);
    for (const SeatResult& seat : variant.seats) text += figures_of_rate(seat.win_rate, variant.games);
    for (const Timeline& timeline : variant.timelines)
      text += fmt::format("{} {}\n", timeline.game, fmt::join(timeline.seconds, " "));
  }
  return text;
}

void drop_agents_bins(Results& results) {
  for (VariantResult& variant : results.variants) {
    for (Standing& standing : variant.standings) {
      for (MetricSummary& metric : standing.metrics) metric.histogram.clear();
    }
  }
}

class PinnedResults : public ProgramTest, public testing::WithParamInterface<Pinned> {};

TEST_P(PinnedResults, AreThoseOfTheFirstRelease) {
  write("t.yaml", std::string("{") + GetParam().tournament + "}");
  const Finished run = shell(
      "croupier run t.yaml --out plain --quiet --no-report --threads 1 && "
      "croupier run t.yaml --out o --quiet --no-report --threads 2 --set record=games && " +
      std::string(kPrintGames));
  ASSERT_EQ(run.status, 0) << run.err;
  EXPECT_EQ(digest(run.out), GetParam().games);
  for (const char* name : {"plain", "o"}) {
    Results results = open_results(folder() / name);
    if (GetParam().stepped) drop_agents_bins(results);
    EXPECT_EQ(digest(figures_of(results)), GetParam().figures) << name;
  }
}

INSTANTIATE_TEST_SUITE_P(Released, PinnedResults, testing::ValuesIn(kPinned),
                         [](const auto& pinned) { return pinned.param.name; });

}  // namespace
}  // namespace croupier::test
