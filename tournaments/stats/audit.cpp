#include <algorithm>
#include <limits>

#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/stats/strata.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {
namespace audit {
namespace {

constexpr std::int64_t kLargest = std::int64_t{1} << 61;  // For a count or a sample. It leaves room to add.

bool within(Wide number, Wide least, Wide most) { return least <= number && number <= most; }

bool has_room(Wider product) { return within(product.high, -(1LL << 55), 1LL << 55); }

// Whether these can be the sums of `deals` numbers, each within `range`.
bool fits(const Sums& sums, std::int64_t deals, Range<Wide> range) {
  return within(sums.sum, deals * range.min, deals * range.max) && has_room(sums.squares) &&
         (deals == 0 ? sums.squares == 0 : scatter(deals, sums.sum, sums.sum, sums.squares) >= 0);
}

bool fits(const Folds& folds) {
  return (folds.sums.empty() || folds.sums.size() == Folds::kCount) &&
         std::ranges::all_of(folds.sums, [](const Folds::Fold& fold) {
           return within(fold.weight, 0, kLargest) &&
                  within(fold.total, fold.weight * -kLargest, fold.weight * kLargest);
         });
}

bool fits(const GameId& id, const Variant& variant) {
  return within(id.variant, 0, std::numeric_limits<int>::max() - 1) &&
         within(id.match, 0, std::ssize(variant.matches) - 1) && within(id.game, 0, kLargest);
}

bool fits(const MatchTally& tally, const Match& match, const Variant& variant) {
  const AnyGame& game = *variant.game;
  if (!within(tally.deals, 0, match.deals) || tally.sides.size() != match.sides.size() ||
      tally.pairs.size() != pair_index(0, match.sides.size()) ||
      std::ssize(tally.seats) != game.positions()) {
    return false;
  }
  const std::int64_t games = tally.deals * match.rotations;
  const auto in_deal = [&](Measure measure, int copies) {
    const Range<std::int64_t> steps = scale_of(measure, game).steps;
    const Wide seats = Wide{copies} * match.rotations;
    return Range<Wide>{seats * std::min<std::int64_t>(steps.min, 0), seats * steps.max};
  };
  bool sound = within(tally.unfinished, 0, games);
  for (std::size_t i = 0; i < match.sides.size(); ++i) {
    const SideTally& side = tally.sides[i];
    const int copies = match.sides[i].copies;
    for (const MeasureInfo& each : kMeasures)
      sound &= fits(side.sums[each.measure], tally.deals, in_deal(each.measure, each.is_rate ? 1 : copies));
    sound &= within(side.forfeits, 0, games) && fits(side.folds);
    for (const LookTally& look : tally.looks) {
      sound &= within(look.deals, 1, tally.deals) && look.measures.size() == match.sides.size() &&
               fits(look.measures[i], look.deals, in_deal(variant.measure, copies));
    }
  }
  for (const PairTally& pair : tally.pairs) {
    for (const MeasureInfo& each : kMeasures) sound &= has_room(pair.products[each.measure]);
    sound &=
        within(pair.first_ahead, 0, games) && within(pair.second_ahead, 0, games - Wide{pair.first_ahead});
  }
  for (const Sums& seat : tally.seats) sound &= fits(seat, tally.deals, in_deal(Measure::kWinRate, 1));
  sound &= tally.seat_results.empty() || tally.seat_results.size() == tally.seats.size();
  for (const auto& [scores, edges] : tally.seat_results) {
    sound &= fits(scores, tally.deals, {-kLargest, kLargest}) &&
             fits(edges, tally.deals, {Wide{-kLargest} * 8, Wide{kLargest} * 8});
  }
  return sound;
}

bool fits(const SplitTally& tally, const Variant& variant) {
  const auto is_sound = [&](const SplitRowTally& row) {
    return within(row.deals, 0, kLargest) && fits(row.folds) && fits(row.first, variant);
  };
  return tally.rows.size() <= limits::kSplitValues && std::ranges::all_of(tally.rows, is_sound) &&
         is_sound(tally.pooled) && is_sound(tally.all);
}

bool fits(const MetricTally& tally, const Variant& variant) {
  Wide samples = 0;
  for (const auto& [value, count] : tally.histogram.entries()) {
    if (!within(value, -kLargest, kLargest)) return false;
    samples += count;
  }
  return samples == tally.weight.sum && within(samples, tally.deals, kLargest) && tally.deals >= 0 &&
         fits(tally.weight, tally.deals, {1, kLargest}) &&
         fits(tally.total, tally.deals, {-kLargest, kLargest}) && has_room(tally.product) &&
         (tally.deals == 0 || tally.min.value <= tally.max.value) && fits(tally.min.game, variant) &&
         fits(tally.max.game, variant) && fits(tally.folds);
}

}  // namespace
}  // namespace audit

bool is_possible(const VariantTally& tally, const Variant& variant) {
  if (tally.matches.size() != variant.matches.size() || tally.ended.size() != variant.matches.size() ||
      tally.metrics.size() != 1 + variant.entrants.size()) {
    return false;
  }
  bool sound = true;
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    sound &=
        audit::fits(tally.matches[i], variant.matches[i], variant) && tally.ended[i] <= Ended::kPrecision;
  }
  for (const auto& row : tally.metrics) {
    sound &= row.size() == variant.metrics.size();
    for (const MetricTally& metric : row) sound &= audit::fits(metric, variant);
  }
  sound &= tally.splits.size() == (variant.splits.empty() ? 0 : variant.entrants.size());
  for (const auto& row : tally.splits) {
    sound &= row.size() == variant.splits.size();
    for (const SplitTally& split : row) sound &= audit::fits(split, variant);
  }
  for (const ForfeitTally& forfeit : tally.forfeits) {
    sound &= audit::within(forfeit.entrant, 0, std::ssize(variant.entrants) - 1) &&
             audit::within(forfeit.count, 1, audit::kLargest) && audit::fits(forfeit.first, variant);
  }
  return sound;
}

}  // namespace croupier
