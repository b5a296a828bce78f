#include "croupier/tournaments/play/scorer.h"

#include <limits>
#include <stdexcept>

#include <fmt/format.h>

#include "croupier/tournaments/play/stored_moves.h"
#include "croupier/tournaments/stats/changes.h"

namespace croupier {

Scorer::Scorer(const Variant& variant, const Batch& batch, BatchTally& tally)
    : variant_(&variant),
      match_(&variant.matches[batch.match]),
      tally_(&tally),
      positions_(variant.game->positions()),
      scores_allowed_(variant.game->info().score.range),
      lower_is_better_(variant.lower_is_better()),
      next_look_(batch.keep_looks ? next_look(batch.first_deal) : std::numeric_limits<std::int64_t>::max()) {
  tally.batch = batch;
  tally.match = MatchTally(*match_, positions_);
  tally.metrics.assign(1 + match_->sides.size(), std::vector<MetricTally>(variant.metrics.size()));
  if (!variant.splits.empty())
    tally.splits.assign(match_->sides.size(), std::vector<SplitTally>(variant.splits.size()));
  gauges_.reserve(variant.metrics.size() * match_->sides.size());  // So that pointers to them stay valid.
  for (std::size_t i = 0; i < variant.metrics.size(); ++i) {
    const bool of_agent = variant.metrics[i].of == Metric::Of::kAgent;
    gauge_of_.emplace_back().fill(gauges_.data() + gauges_.size());
    for (std::size_t row = of_agent ? 1 : 0; row < (of_agent ? tally.metrics.size() : 1); ++row) {
      gauges_.push_back({&tally.metrics[row][i], Rounding(variant.metrics[i].steps_per_unit),
                         batch.keep_folds && is_compared(variant.metrics[i], variant.entrants.size())});
      if (of_agent) gauge_of_.back()[row - 1] = &gauges_.back();
    }
    if (variant.metrics[i].name != kDuration) continue;
    duration_ = &gauges_.back();
    gauge_of_.back().fill(nullptr);
  }
}

void Scorer::add_game(const GameId& id, const Outcome& outcome, const MatchTable& table) {
  const SeatSet positions = SeatSet::first(positions_);
  for (const Seat seat : positions) {
    if (!scores_allowed_.contains(outcome.scores[seat])) [[unlikely]] {
      throw std::logic_error(
          fmt::format("the score {} is outside the range that the game declares", outcome.scores[seat]));
    }
  }
  PerSide ranked{};
#pragma GCC unroll 8
  for (const MeasureInfo& each : kMeasures) {
    if (!variant_->keeps(each)) continue;
    const auto add = [&](Seat seat, std::int64_t steps) __attribute__((always_inline)) {
      deal_[each.measure][table.side_at(seat)] += steps;
      if (each.measure == variant_->measure) ranked[table.side_at(seat)] += steps;
      seats_[each.measure][seat.index()] += steps;
    };
    visit_steps(each.measure, *variant_->game, table.driver().table(), positions, add);
  }
  if (!match_->in_turn) add_head_to_head(ranked);
  if (const Meter* meter = table.meter()) {
    add_occurred(tally_->match.occurred, meter->occurred());
    if (!tally_->splits.empty()) add_splits(id, table);
  }

  if (outcome.ending == Ending::kFinished) return add_samples(id, outcome, table);
  if (outcome.ending == Ending::kUnfinished) {
    ++tally_->match.unfinished;
  } else {
    add_faults(id, table);
    add_samples(id, outcome, table);
  }
}

void Scorer::add_splits(const GameId& id, const MatchTable& table) {
  const std::int64_t deal = tally_->batch.first_deal + tally_->match.deals;
  PerSeat<std::int64_t> steps;
  visit_steps(variant_->measure, *variant_->game, table.driver().table(), SeatSet::first(positions_),
              [&](Seat seat, std::int64_t own) { steps[seat] = own; });
  for (std::size_t split = 0; split < variant_->splits.size(); ++split) {
    const auto tally_at = [&](Seat seat) -> SplitTally& {
      return tally_->splits[table.side_at(seat)][split];
    };
    for (const Seat seat : SeatSet::first(positions_)) tally_at(seat).all.add(id, deal, steps[seat]);
    table.meter()->sightings(split).visit(
        [&](Seat seat, const std::string& value) { tally_at(seat).row(value).add(id, deal, steps[seat]); });
  }
}

// An agent forfeits a game once, however many of its seats were at fault.
void Scorer::add_faults(const GameId& id, const MatchTable& table) {
  std::array<bool, kMaxSeats> counted{};
  for (const auto& [seat, cause, detail] : table.driver().history().faults) {
    const int side = table.side_at(seat);
    if (std::exchange(counted[side], true)) continue;
    ++tally_->match.sides[side].forfeits;
    add_forfeits(tally_->forfeits,
                 {match_->sides[side].entrant, cause, 1, id, detail, {moves_of_bots(table)}});
  }
}

void Scorer::add_head_to_head(const PerSide& measures) {
  const std::vector<Match::Side>& sides = match_->sides;
  PairTally* pair = tally_->match.pairs.data();
  for (std::size_t b = 1; b < sides.size(); ++b) {
    for (std::size_t a = 0; a < b; ++a, ++pair) {
      const std::int64_t gap = measures[a] * sides[b].copies - measures[b] * sides[a].copies;
      const std::int64_t lead = lower_is_better_ ? -gap : gap;
      pair->first_ahead += lead > 0 ? 1 : 0;
      pair->second_ahead += lead < 0 ? 1 : 0;
    }
  }
}

[[gnu::always_inline]] inline void Scorer::add_sample(Gauge& gauge, std::int64_t total, std::int64_t weight,
                                                      const GameId& id) {
  gauge.weight += weight;
  if (total == 0 && gauge.zeros > 0) {  // Rates of rare things are mostly this.
    gauge.zeros += weight;
    return;
  }
  const std::int64_t value = mean_of(total, weight);
  gauge.total += total;
  MetricTally& tally = *gauge.tally;
  if (total == 0) [[unlikely]] {
    gauge.zeros = weight;
  } else {
    tally.histogram.add(gauge.rounding(value), weight);
  }
  if (value < tally.min.value) [[unlikely]]
    tally.min = {value, id};
  if (value > tally.max.value) [[unlikely]]
    tally.max = {value, id};
}

void Scorer::add_samples(const GameId& id, const Outcome& outcome, const MatchTable& table) {
  const auto* const gauge_of = gauge_of_.data();
  const std::size_t metrics = gauge_of_.size();
  for (const Sample& sample : outcome.samples) {
    Gauge* const gauge = static_cast<std::size_t>(sample.metric) < metrics
                             ? gauge_of[sample.metric][table.side_at(sample.seat)]
                             : nullptr;
    if (gauge == nullptr || sample.weight < 1) [[unlikely]]
      throw std::logic_error("the game measured a metric that it does not declare, or with no weight");
    add_sample(*gauge, sample.total, sample.weight, id);
  }
  if (outcome.ending == Ending::kFinished) add_sample(*duration_, outcome.duration.count(), 1, id);
}

void Scorer::end_deal_of_gauges(std::int64_t deal) {
  const int fold = Folds::of(deal);
  for (Gauge& gauge : gauges_) {
    const std::int64_t weight = std::exchange(gauge.weight, 0);
    if (gauge.total == 0 && weight <= 1) {
      gauge.deals_of_one_zero[fold] += weight;
      continue;
    }
    const std::int64_t total = std::exchange(gauge.total, 0);
    MetricTally& metric = *gauge.tally;
    ++metric.deals;
    metric.weight.add(weight);
    metric.total.add(total);
    metric.product += static_cast<Wide>(total) * weight;
    if (gauge.folded) metric.folds.add(deal, total, weight);
  }
}

void Scorer::end_deal_of_seats() {
  MatchTally& tally = tally_->match;
  const PerSide& ranked = seats_[variant_->measure];
  Wide all = 0;
  for (int index = 0; index < positions_; ++index) all += ranked[index];
  for (int index = 0; index < positions_; ++index) {
    tally.seat_results[index].edges.add_wide(Wide{ranked[index]} * positions_ - all);
    tally.seat_results[index].scores.add(seats_[Measure::kScore][index]);
    tally.seats[index].add(seats_[Measure::kWinRate][index]);
#pragma GCC unroll 8
    for (const MeasureInfo& each : kMeasures) seats_[each.measure][index] = 0;
  }
}

void Scorer::end_deal() {
  MatchTally& tally = tally_->match;
  if (match_->in_turn) add_head_to_head(deal_[variant_->measure]);
  const std::int64_t deal = tally_->batch.first_deal + tally.deals;
  if (tally_->batch.keep_folds) {
    for (std::size_t side = 0; side < tally.sides.size(); ++side)
      tally.sides[side].folds.add(deal, deal_[variant_->measure][side], 1);
  }
#pragma GCC unroll 8
  for (const MeasureInfo& each : kMeasures) {
    if (!variant_->keeps(each)) continue;
    PerSide& sums = deal_[each.measure];
    PairTally* pair = tally.pairs.data();
    for (std::size_t b = 0; b < tally.sides.size(); ++b) {
      tally.sides[b].sums[each.measure].add(sums[b]);
      for (std::size_t a = 0; a < b; ++a, ++pair) pair->products[each.measure] += Wide{sums[a]} * sums[b];
    }
    sums = {};
  }
  end_deal_of_seats();
  end_deal_of_gauges(deal);

  ++tally.deals;
  if (deal + 1 == next_look_) [[unlikely]] {
    tally.looks.push_back({next_look_, tally.measures(variant_->measure)});
    next_look_ = next_look(next_look_);
  }
}

void Scorer::end_batch() {
  for (const Gauge& gauge : gauges_) {
    if (gauge.zeros > 0) gauge.tally->histogram.add(0, gauge.zeros);
    for (int fold = 0; fold < Folds::kCount; ++fold) {
      const std::int64_t deals = gauge.deals_of_one_zero[fold];
      if (deals == 0) continue;
      gauge.tally->deals += deals;
      gauge.tally->weight.merge({deals, Wide{deals}});
      if (gauge.folded) gauge.tally->folds.add(fold, 0, deals);
    }
  }
}

}  // namespace croupier
