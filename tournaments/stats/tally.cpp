#include "croupier/tournaments/stats/tally.h"

#include <algorithm>
#include <tuple>

namespace croupier {
namespace {

// Beyond this many seats over all matches, the sums at each look and in each fold would outweigh all else.
constexpr std::int64_t kMostSeatsWithLooks = 50'000;

// A lone variant needs folds only for `croupier compare`, which is worth less memory.
constexpr std::int64_t kMostSeatsWithSpareFolds = 2000;

std::int64_t seats_in_all(const Spec& spec) {
  std::int64_t seats = 0;
  for (const Variant& variant : spec.variants) seats += std::ssize(variant.matches) * variant.game->seats();
  return seats;
}

}  // namespace

std::int64_t next_look(std::int64_t deals) {
  std::int64_t look = 8;
  while (look <= deals) look += look / 4;
  return look;
}

MatchTally::MatchTally(const Match& match, int positions)
    : sides(match.sides.size()),
      pairs(pair_index(0, match.sides.size())),
      seats(positions),
      seat_results(positions) {}

std::vector<Sums> MatchTally::measures(Measure measure) const {
  std::vector<Sums> sums;
  sums.reserve(sides.size());
  for (const SideTally& side : sides) sums.push_back(side.sums[measure]);
  return sums;
}

void MatchTally::append(const MatchTally& later, Measure measure) {
  for (const LookTally& look : later.looks) {
    LookTally& merged = looks.emplace_back(LookTally{look.deals, measures(measure)});
    for (std::size_t i = 0; i < sides.size(); ++i) merged.measures[i].merge(look.measures[i]);
  }
  if (deals == 0) seat_results.resize(seats.size());
  for (std::size_t i = 0; i < seat_results.size(); ++i) {
    seat_results[i].scores.merge(later.seat_results[i].scores);
    seat_results[i].edges.merge(later.seat_results[i].edges);
  }
  deals += later.deals;
  unfinished += later.unfinished;
  add_occurred(occurred, later.occurred);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    for (const MeasureInfo& each : kMeasures)
      sides[i].sums[each.measure].merge(later.sides[i].sums[each.measure]);
    sides[i].forfeits += later.sides[i].forfeits;
    sides[i].folds.merge(later.sides[i].folds);
  }
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    for (const MeasureInfo& each : kMeasures)
      pairs[i].products[each.measure] += later.pairs[i].products[each.measure];
    pairs[i].first_ahead += later.pairs[i].first_ahead;
    pairs[i].second_ahead += later.pairs[i].second_ahead;
  }
  for (std::size_t i = 0; i < seats.size(); ++i) seats[i].merge(later.seats[i]);
}

void MetricTally::merge(const MetricTally& other) {
  if (other.deals == 0) return;
  deals += other.deals;
  total.merge(other.total);
  weight.merge(other.weight);
  product += other.product;
  histogram.merge(other.histogram);
  folds.merge(other.folds);
  if (std::tie(other.min.value, other.min.game) < std::tie(min.value, min.game)) min = other.min;
  if (std::tie(max.value, other.max.game) < std::tie(other.max.value, max.game)) max = other.max;
}

void add_forfeits(std::vector<ForfeitTally>& tallies, const ForfeitTally& more) {
  const auto same = std::ranges::find_if(tallies, [&](const ForfeitTally& tally) {
    return tally.entrant == more.entrant && tally.cause == more.cause;
  });
  if (same == tallies.end()) return tallies.push_back(more);
  const std::int64_t count = same->count + more.count;
  if (more.first < same->first) *same = more;
  same->count = count;
}

VariantTally::VariantTally(const Variant& variant)
    : ended(variant.matches.size()),
      metrics(1 + variant.entrants.size(), std::vector<MetricTally>(variant.metrics.size())) {
  if (!variant.splits.empty())
    splits.assign(variant.entrants.size(), std::vector<SplitTally>(variant.splits.size()));
  matches.reserve(variant.matches.size());
  for (const Match& match : variant.matches) matches.emplace_back(match, variant.game->positions());
}

Ledger empty_ledger(const Spec& spec) { return {spec.variants.begin(), spec.variants.end()}; }

Progress progress_of(const Spec& spec, const Ledger& ledger) {
  Progress progress;
  for (std::size_t v = 0; v < spec.variants.size(); ++v) {
    for (std::size_t m = 0; m < spec.variants[v].matches.size(); ++m) {
      const Match& match = spec.variants[v].matches[m];
      const std::int64_t played = ledger[v].matches[m].deals;
      progress.games += played * match.rotations;
      progress.total += (ledger[v].ended[m] == Ended::kNotYet ? match.deals : played) * match.rotations;
    }
  }
  return progress;
}

bool keeps_looks(const Spec& spec) { return seats_in_all(spec) <= kMostSeatsWithLooks; }

// Paired intervals would not survive stopping on what the games show.
bool keeps_folds(const Spec& spec) {
  return !spec.stop &&
         seats_in_all(spec) <= (spec.variants.size() > 1 ? kMostSeatsWithLooks : kMostSeatsWithSpareFolds);
}

}  // namespace croupier
