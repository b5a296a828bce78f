#include "croupier/tournaments/stats/analysis.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/version.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/changes.h"
#include "croupier/tournaments/stats/convergence.h"
#include "croupier/tournaments/stats/metric_summary.h"
#include "croupier/tournaments/stats/ratings.h"
#include "croupier/tournaments/stats/standings.h"

namespace croupier {
namespace {

// With fewer of a rare event than this, an interval for a mean that hangs on it covers too seldom.
constexpr double kEnoughRareEvents = 25;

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
  for (auto& [entrant, standing] : board.standings()) result.standings.push_back(std::move(standing));
  result.pairs = board.pairs(Scoreboard::Family::kMatch);
  return result;
}

std::string caveat(const Spec& spec, const Metric& metric, const std::vector<MetricSummary>& summaries,
                   double samples_per_trial) {
  const auto rare = std::ranges::find(summaries, metric.rests_on, &MetricSummary::name);
  if (rare == summaries.end() || rare->count == 0) return {};
  const double seen = rare->mean.mean * static_cast<double>(rare->count) / samples_per_trial;
  if (seen >= kEnoughRareEvents) return {};
  return fmt::format(
      "It hangs on the rare {}, which came up fewer than {} times, so its interval may be too narrow.{}",
      rare->name, kEnoughRareEvents, spec.game->solvable ? " For the exact figure, use croupier solve." : "");
}

// The metrics of the game, or of one entrant.
std::vector<MetricSummary> summarize_row(const Spec& spec, const Variant& variant, const VariantTally& tally,
                                         std::optional<int> entrant) {
  const GameInfo& info = variant.game->info();
  std::vector<MetricSummary> summaries;
  std::vector<const Metric*> metrics;
  for (std::size_t i = 0; i < info.metrics.size(); ++i) {
    if ((info.metrics[i].of == Metric::Of::kAgent) != entrant.has_value()) continue;
    metrics.push_back(&info.metrics[i]);
    summaries.push_back(summarize(info.metrics[i], tally.metrics[entrant ? 1 + *entrant : 0][i],
                                  entrant ? &variant.entrants[*entrant].reaction : nullptr,
                                  1 - spec.confidence));
  }
  // Where seats are alike, the copies of an agent all see the same rare event.
  const int copies = !entrant || !info.seats_alike  ? 1
                     : variant.entrants.size() == 1 ? variant.game->seats()
                                                    : variant.entrants[*entrant].copies;
  for (std::size_t i = 0; i < metrics.size(); ++i)
    summaries[i].caveat = caveat(spec, *metrics[i], summaries, copies);
  return summaries;
}

std::vector<ForfeitSummary> summarize_forfeits(const VariantTally& tally, int entrant) {
  std::vector<ForfeitSummary> summaries;
  for (const ForfeitTally& forfeit : tally.forfeits) {
    if (forfeit.entrant == entrant)
      summaries.push_back({forfeit.cause, forfeit.count, forfeit.first.text(), forfeit.detail});
  }
  std::ranges::sort(summaries, {}, &ForfeitSummary::cause);
  return summaries;
}

std::vector<SeatResult> analyze_seats(const Variant& variant, const Judge& judge, const VariantTally& tally) {
  std::vector<SeatResult> seats;
  for (const Seat seat : SeatSet::first(variant.game->seats())) {
    std::vector<Stratum> strata;
    for (std::size_t i = 0; i < variant.matches.size(); ++i) {
      if (tally.matches[i].deals == 0) continue;
      strata.push_back(Strata(variant.game->info(), variant.matches[i], tally.matches[i]).seat(seat));
    }
    seats.push_back({seat.number(), judge.rate(strata)});
  }
  return seats;
}

VariantResult analyze_variant(const Spec& spec, const Variant& variant, const VariantTally& tally,
                              bool detailed) {
  const Judge judge(spec, variant);
  VariantResult result{.name = variant.name, .group = variant.group, .values = variant.values};
  Scoreboard board(variant, judge);
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    if (variant.matches[i].deals == 0) continue;
    board.add(variant.matches[i], tally.matches[i]);
    MatchResult& match = result.matches.emplace_back(
        analyze_match(variant, judge, variant.matches[i], tally.matches[i], tally.ended[i]));
    match.match = static_cast<int>(i) + 1;
    result.games += match.games;
    result.unfinished += match.unfinished;
  }
  for (auto& [entrant, standing] : board.standings()) {
    standing.metrics = summarize_row(spec, variant, tally, entrant);
    standing.forfeit_causes = summarize_forfeits(tally, entrant);
    if (detailed) standing.convergence = convergence_of(entrant, variant, judge, tally);
    result.forfeits += standing.forfeits;
    result.standings.push_back(std::move(standing));
  }
  result.pairs = board.pairs(Scoreboard::Family::kVariant);
  add_ratings(spec, variant, tally, result);
  result.seats = analyze_seats(variant, judge, tally);
  result.metrics = summarize_row(spec, variant, tally, std::nullopt);
  return result;
}

ExpectationResult examine(const Expectation& expectation, const VariantResult& variant, Measure measure) {
  const auto& [agent, other, margin] = expectation;
  ExpectationResult result{variant.name, fmt::format("{} is better than {}", agent, other)};
  if (margin)
    result.claim = fmt::format("{} is not worse than {} by {} or more", agent, other,
                               show_number(*margin, style_of(measure)));
  for (const Pair& pair : variant.pairs) {
    const Estimate& gap = pair.difference;
    if (pair.a == agent && pair.b == other) result.difference = gap;
    if (pair.a == other && pair.b == agent) result.difference = negated(gap);
  }
  result.met = result.difference.low > -margin.value_or(0);
  return result;
}

}  // namespace

Results analyze(const Spec& spec, const Ledger& ledger) {
  const GameInfo& info = spec.variants.front().game->info();
  Results results{.version = std::string(version()),
                  .tournament = spec.filled,
                  .name = spec.name,
                  .game = spec.game->name,
                  .confidence = spec.confidence,
                  .measure = ranking_measure(info),
                  .score_unit = info.score.unit,
                  .swept = spec.swept};
  for (const Entrant& entrant : spec.variants.front().entrants) results.agents.push_back(entrant.name);
  std::vector<Comparable> first_figures;
  for (std::size_t i = 0; i < spec.variants.size(); ++i) {
    VariantResult& variant = results.variants.emplace_back(
        analyze_variant(spec, spec.variants[i], ledger[i], i < kDetailedVariants));
    for (const Expectation& expectation : spec.expectations)
      results.expectations.push_back(examine(expectation, variant, results.measure));
    if (i == 1)
      first_figures = comparables_of(spec.variants.front(), ledger.front(), results.variants.front());
    if (i > 0)
      variant.changes =
          changes(comparables_of(spec.variants[i], ledger[i], variant), first_figures, 1 - spec.confidence);
    if (std::ranges::count(variant.matches, "interrupted", &MatchResult::ended) > 0) results.complete = false;
  }
  return results;
}

}  // namespace croupier
