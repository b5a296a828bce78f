#include "croupier/tournaments/stats/analysis.h"

#include <algorithm>
#include <future>

#include <fmt/format.h>

#include "croupier/framework/version.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/changes.h"
#include "croupier/tournaments/stats/explanations.h"
#include "croupier/tournaments/stats/metric_summary.h"
#include "croupier/tournaments/stats/standings.h"
#include "croupier/tournaments/stats/strata.h"

namespace croupier {
namespace {

constexpr std::size_t kMatchesWorthAThread = 200;

const char* ending_of(const Match& match, const MatchTally& tally, Ended ended) {
  if (ended != Ended::kNotYet) return ended == Ended::kDecided ? "decided" : "precision";
  return tally.deals == match.deals ? "games" : "interrupted";
}

MatchResult analyze_match(const Variant& variant, const Judge& judge, const Match& match,
                          const MatchTally& tally, Ended ended) {
  MatchResult result{.games = tally.deals * match.rotations,
                     .unfinished = tally.unfinished,
                     .ended = ending_of(match, tally, ended)};
  for (const Match::Side& side : match.sides) {
    result.agents.insert(result.agents.end(), side.copies, variant.entrants[side.entrant].name);
  }
  Scoreboard board(variant, judge);
  board.add(match, tally);
  result.standings = board.standings();
  result.pairs = board.pairs(Scoreboard::Family::kMatch);
  return result;
}

// The metrics of the game, or of one entrant.
std::vector<MetricSummary> summarize_row(const Variant& variant, const Judge& judge,
                                         const VariantTally& tally, std::optional<int> entrant,
                                         std::int64_t games) {
  const std::vector<MetricTally>& row = tally.metrics[entrant ? 1 + *entrant : 0];
  std::vector<MetricSummary> summaries;
  for (std::size_t i = 0; i < variant.metrics.size(); ++i) {
    if ((variant.metrics[i].of == Metric::Of::kAgent) != entrant.has_value()) continue;
    summaries.push_back(summarize(variant.metrics[i], row[i], games,
                                  entrant ? &variant.entrants[*entrant].reaction : nullptr,
                                  judge.ordinary_alpha()));
  }
  return summaries;
}

// A metric that restates the score takes the score's margins, which allow for a swing that has not come up.
void widen_by_score(const GameInfo& info, Standing& standing) {
  for (const Metric& metric : info.metrics) {
    if (metric.per_score <= 0 || metric.of != Metric::Of::kAgent) continue;
    Estimate& own = std::ranges::find(standing.metrics, metric.name, &MetricSummary::name)->mean;
    const Estimate& score = standing.score;
    own = {own.mean, own.mean - (score.mean - score.low) * metric.per_score,
           own.mean + (score.high - score.mean) * metric.per_score};
  }
}

std::vector<ForfeitSummary> summarize_forfeits(const VariantTally& tally, int entrant) {
  std::vector<ForfeitSummary> summaries;
  for (const ForfeitTally& forfeit : tally.forfeits) {
    if (forfeit.entrant != entrant) continue;
    summaries.push_back({forfeit.cause, forfeit.count, forfeit.first.text(), forfeit.detail});
    if (!forfeit.bot_moves.empty()) summaries.back().moves = forfeit.bot_moves.front();
  }
  std::ranges::sort(summaries, {}, &ForfeitSummary::cause);
  return summaries;
}

// Whether two agents sit at each table, and what one of them scored in a deal was always the other's loss.
bool is_zero_sum(const Variant& variant, const VariantTally& tally) {
  return variant.game->positions() == 2 && std::ranges::all_of(tally.matches, [](const MatchTally& match) {
           if (match.deals == 0 || match.sides.size() < 2) return true;
           const Sums& a = match.sides[0].sums[Measure::kScore];
           const Sums& b = match.sides[1].sums[Measure::kScore];
           return a.sum == -b.sum &&
                  difference_scatter(match.deals, a, 1, b, -1, match.pairs[0].products[Measure::kScore]) == 0;
         });
}

// Its matches weigh equally, as they do in the pair's difference.
double unfinished_share_of(const Expectation& pair, const VariantResult& variant) {
  double shares = 0;
  double matches = 0;
  for (const MatchResult& match : variant.matches) {
    const auto seats = [&](const std::string& agent) { return std::ranges::count(match.agents, agent) > 0; };
    if (match.games == 0 || !seats(pair.agent) || !seats(pair.other)) continue;
    shares += static_cast<double>(match.unfinished) / static_cast<double>(match.games);
    ++matches;
  }
  return matches > 0 ? shares / matches : 0;
}

// The claim must hold for the finished games alone, whatever lead the unfinished ones gave.
ExpectationResult examine(const Expectation& expectation, const VariantResult& variant,
                          const Variant& setup) {
  const Measure measure = setup.measure;
  const auto& [agent, other, margin] = expectation;
  ExpectationResult result{variant.name, fmt::format("{} is better than {}", agent, other)};
  if (margin)
    result.claim = fmt::format("{} is not worse than {} by {} or more", agent, other,
                               show_number(*margin, style_of(measure)));
  for (const Pair& pair : variant.pairs) {
    const Estimate gap = setup.lower_is_better() ? negated(pair.difference) : pair.difference;
    if (pair.a == agent && pair.b == other) result.difference = gap;
    if (pair.a == other && pair.b == agent) result.difference = negated(gap);
  }
  // A cooperative table that reaches the cap has lost by its own play, so that game counts as any other.
  if (!setup.game->info().is_cooperative()) result.unfinished = unfinished_share_of(expectation, variant);
  const double finished_lead =
      result.difference.low - result.unfinished * scale_of(measure, *setup.game).unfinished_lead;
  result.met = finished_lead > -margin.value_or(0) * (1 - result.unfinished);
  return result;
}

}  // namespace

VariantResult analyze_variant(const Spec& spec, const Variant& variant, const VariantTally& tally,
                              bool detailed) {
  const Judge judge(spec, variant);
  VariantResult result{.name = variant.name, .group = variant.group, .values = variant.values};
  Scoreboard board(variant, judge);
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    if (variant.matches[i].deals > 0) board.add(variant.matches[i], tally.matches[i]);
  }
  std::vector<Standing> standings = board.standings();
  const auto launch =
      variant.matches.size() >= kMatchesWorthAThread ? std::launch::async : std::launch::deferred;
  std::future<void> details = std::async(launch, [&] {
    for (Standing& standing : standings) {
      const int entrant = variant.entrant_named(standing.agent);
      standing.metrics = summarize_row(variant, judge, tally, entrant, standing.games);
      widen_by_score(variant.game->info(), standing);
      standing.forfeit_causes = summarize_forfeits(tally, entrant);
      if (detailed) standing.convergence = convergence_of(entrant, variant, judge, tally);
    }
  });
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    if (variant.matches[i].deals == 0) continue;
    MatchResult& match = result.matches.emplace_back(
        analyze_match(variant, judge, variant.matches[i], tally.matches[i], tally.ended[i]));
    match.match = static_cast<int>(i) + 1;
    result.games += match.games;
    result.unfinished += match.unfinished;
  }
  result.pairs = board.pairs(Scoreboard::Family::kVariant);
  details.get();
  result.standings = std::move(standings);
  for (const Standing& standing : result.standings) result.forfeits += standing.forfeits;
  add_ratings(variant, tally, judge.ordinary_alpha(), result);
  if (!board.is_balanced() && !variant.game->info().is_cooperative())
    adjust_ranks(result, variant.measure, variant.lower_is_better());
  result.cautions = variant.game->info().cautions;
  add_seats(variant, judge, tally, result);
  add_splits(variant, judge, tally, result);
  result.metrics = summarize_row(variant, judge, tally, std::nullopt, result.games);
  result.zero_sum = !result.pairs.empty() && is_zero_sum(variant, tally);
  return result;
}

Results analyze(const Spec& spec, const Ledger& ledger) {
  const GameInfo& info = spec.variants.front().game->info();
  Results results{.version = std::string(version()),
                  .tournament = spec.filled,
                  .name = spec.name,
                  .game = spec.game->name,
                  .confidence = spec.confidence,
                  .measure = spec.measure,
                  .score_unit = info.score.unit,
                  .swept = spec.swept,
                  .lower_is_better = spec.variants.front().lower_is_better(),
                  .teams = info.teams > 0,
                  .cooperative = info.is_cooperative()};
  for (const Entrant& entrant : spec.variants.front().entrants) results.agents.push_back(entrant.name);
  std::vector<Comparable> first_figures;
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    VariantResult& variant = results.variants.emplace_back(
        analyze_variant(spec, spec.variants[i], ledger[i], i < kDetailedVariants));
    add_mix(spec.variants[i], Judge(spec, spec.variants[i]), 1 - spec.confidence, variant);
    for (const Expectation& expectation : spec.expectations)
      results.expectations.push_back(examine(expectation, variant, spec.variants[i]));
    if (i == 1)
      first_figures = comparables_of(spec.variants.front(), ledger.front(), results.variants.front());
    if (i > 0)
      variant.changes = changes(comparables_of(spec.variants[i], ledger[i], variant), first_figures,
                                1 - spec.confidence, verdict_groups(spec));
    if (std::ranges::count(variant.matches, "interrupted", &MatchResult::ended) > 0) results.complete = false;
  }
  return results;
}

}  // namespace croupier
