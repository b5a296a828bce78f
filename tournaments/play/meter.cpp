#include "croupier/tournaments/play/meter.h"

#include <algorithm>

#include "croupier/framework/names.h"

namespace croupier {
namespace {

PerSeat<std::int64_t> choices_in(const History& history) {
  PerSeat<std::int64_t> choices;
  for (const Move& move : history.moves) choices[move.seat] += move.forced ? 0 : 1;
  return choices;
}

}  // namespace

Meter::Meter(const Variant& variant)
    : variant_(&variant),
      positions_(SeatSet::first(variant.game->positions())),
      needs_standings_(has(UserMetric::Kind::kLeadChanges) || has(UserMetric::Kind::kComeback)) {
  for (const UserMetric& metric : variant.user_metrics) {
    if (metric.kind == UserMetric::Kind::kEvents) counters_.push_back({&metric});
  }
  sightings_.reserve(variant.splits.size());
  for (const UserMetric& split : variant.splits) {
    Sightings& sightings = sightings_.emplace_back(split, *variant.game);
    if (split.kind == UserMetric::Kind::kSplitByEvent) counters_.push_back({&split, &sightings});
  }
}

bool Meter::Counter::accepts(const TraceEntry& entry, Occurred& occurred) {
  if (entry.event != accepted_event) {
    if (!same_name(entry.event, metric->event)) return false;
    accepted_event = entry.event;
  }
  if (metric->where.empty()) return true;
  if (metric->where.size() != 1) return count_and_note(*metric, entry, occurred);
  const auto [bits, own_type] = entry.bits_of(metric->where.front().detail);
  if (type == nullptr) type = own_type;
  if (own_type == nullptr || own_type != type || bits >= verdicts.size())
    return count_and_note(*metric, entry, occurred);
  std::optional<bool>& verdict = verdicts.at(bits);
  if (!verdict) verdict = count_and_note(*metric, entry, occurred);
  return *verdict;
}

bool Meter::has(UserMetric::Kind kind) const {
  return std::ranges::count(variant_->user_metrics, kind, &UserMetric::kind) > 0;
}

void Meter::begin_game() {
  for (Counter& counter : counters_) counter.count = {};
  for (Sightings& sightings : sightings_) sightings.begin_game();
  entries_ = entries_watched_ = 0;
  leads_.clear();
}

void Meter::hear(const TraceEntry& entry) {
  ++entries_;
  for (Counter& counter : counters_) {
    if (entry.event.size() != counter.metric->event.size() || !counter.accepts(entry, occurred_)) continue;
    if (counter.sightings != nullptr) counter.sightings->note(entry);
    ++counter.count.all;
    if (entry.seat) ++counter.count.by_seat[*entry.seat];
  }
}

void Meter::watch(const AnyTable& table) {
  const SeatSet leaders = table.leaders(positions_);
  if (leads_.empty() || leaders != leads_.back().leaders) leads_.push_back({entries_watched_, leaders});
  entries_watched_ = entries_;
}

// A tie changes nothing, and the first seat to lead alone takes the lead from nobody.
std::int64_t Meter::lead_changes() const {
  std::int64_t changes = 0;
  SeatSet leader;
  for (const Lead& lead : leads_) {
    if (!lead.leaders.single()) continue;
    changes += !leader.empty() && lead.leaders != leader ? 1 : 0;
    leader = lead.leaders;
  }
  return changes;
}

// It goes by the standings after the step that made the middle entry of the trace.
bool Meter::is_comeback(SeatSet winners) const {
  const std::int64_t middle = std::max<std::int64_t>((entries_ + 1) / 2, 1);
  const auto later = std::ranges::lower_bound(leads_, middle, {}, &Lead::entries_before);
  return (std::prev(later)->leaders & winners).empty();
}

const Outcome& Meter::complete(const Driver& driver) {
  if (variant_->user_metrics.empty()) return driver.table().outcome();
  const Outcome& outcome = outcome_ = driver.table().outcome();
  if (outcome.ending != Ending::kFinished) return outcome_;
  int index = static_cast<int>(variant_->game->info().metrics.size());
  const auto add = [&](std::int64_t value) { outcome_.samples.push_back({index++, {}, value}); };
  const auto add_by_seat = [&](const PerSeat<std::int64_t>& values) {
    for (const Seat seat : SeatSet::first(variant_->game->seats()))
      outcome_.samples.push_back({index, seat, values[seat]});
    ++index;
  };
  auto counter = counters_.begin();
  for (const UserMetric& metric : variant_->user_metrics) {
    switch (metric.kind) {
      case UserMetric::Kind::kChoices:
        add_by_seat(choices_in(driver.history()));
        break;
      case UserMetric::Kind::kLeadChanges:
        add(lead_changes());
        break;
      case UserMetric::Kind::kComeback:
        add(is_comeback(outcome.winners) ? 1 : 0);
        break;
      default:
        add(counter->count.all);
        add_by_seat(counter->count.by_seat);
        ++counter;
        break;
    }
  }
  return outcome_;
}

}  // namespace croupier
