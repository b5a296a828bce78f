#include "croupier/tournaments/run/dispatcher.h"

#include <algorithm>
#include <numeric>

namespace croupier {
namespace {

// With more workers than this, batches grow longer in step, so that the rate of merging stays the same.
constexpr double kWorkersAtThatLength = 32;

// How far workers may run ahead of a slow batch. It bounds the memory of tallies that wait for their turn.
constexpr std::int64_t kTicketsPerWorker = 128;

// The same for the records of those tallies.
constexpr std::size_t kWaitingBytesPerWorker = 4 << 20;

// A batch grows by at most this factor over those timed so far, as a few deals give only a rough pace.
constexpr std::int64_t kMostGrowth = 16;

std::size_t bytes_in(const PerRecord<Spool>& records) {
  return std::transform_reduce(records.begin(), records.end(), std::size_t{0}, std::plus(),
                               std::mem_fn(&Spool::size));
}

}  // namespace

Dispatcher::Dispatcher(const Spec& spec, Ledger& ledger, int workers, const StopFlag* stop, OnMerge on_merge)
    : spec_(&spec),
      ledger_(&ledger),
      workers_(workers),
      on_merge_(std::move(on_merge)),
      entrant_paces_(spec.variants.front().entrants.size()),
      halted_(stop) {
  for (const Variant& variant : spec.variants) judges_.emplace_back(spec, variant);
  progress_ = progress_of(spec, ledger);
  next_.keep_looks = keeps_looks(spec);
  next_.keep_folds = keeps_folds(spec);
}

// Moves `next_` on to the first deal that is still to be handed out.
bool Dispatcher::find_work() {
  while (next_.variant < std::ssize(spec_->variants)) {
    const std::vector<Match>& matches = spec_->variants[next_.variant].matches;
    const VariantTally& tally = (*ledger_)[next_.variant];
    if (next_.match == std::ssize(matches)) {
      ++next_.variant;
      next_.match = 0;
      std::ranges::fill(entrant_paces_, 0);
      largest_timed_ = 0;
      continue;
    }
    next_.first_deal = std::max(next_.first_deal, tally.matches[next_.match].deals);
    if (tally.ended[next_.match] == Ended::kNotYet && next_.first_deal < matches[next_.match].deals)
      return true;
    ++next_.match;
    next_.first_deal = 0;
    match_pace_ = 0;
  }
  return false;
}

std::int64_t Dispatcher::timely_deals(const Match& match) const {
  double pace = match_pace_;
  for (const Match::Side& side : match.sides) {
    if (match_pace_ > 0) break;
    if (entrant_paces_[side.entrant] == 0) return 1;
    pace = std::max(pace, entrant_paces_[side.entrant]);
  }
  const auto timely =
      static_cast<std::int64_t>(batch_time_.count() * std::max(1.0, workers_ / kWorkersAtThatLength) / pace);
  return std::min(timely, kMostGrowth * largest_timed_);
}

std::int64_t Dispatcher::batch_size(const Match& match) const {
  const std::int64_t end = spec_->stop ? std::min(match.deals, next_look(next_.first_deal)) : match.deals;
  const std::int64_t least =
      std::max(1, spec_->variants[next_.variant].tables_at_once(match) / match.rotations);
  return std::min(std::max(least, timely_deals(match)), end - next_.first_deal);
}

bool Dispatcher::has_room() const {
  return next_.ticket - merged_tickets_ < kTicketsPerWorker * workers_ &&
         waiting_bytes_ < kWaitingBytesPerWorker * workers_;
}

std::optional<Batch> Dispatcher::take() {
  std::unique_lock lock(mutex_);
  // Raising the caller's flag wakes nobody, so the wait looks at it now and then.
  while (!halted_.raised() && !has_room()) room_.wait_for(lock, std::chrono::milliseconds(50));
  return hand_out();
}

std::optional<Batch> Dispatcher::try_take() {
  const std::lock_guard lock(mutex_);
  return has_room() ? hand_out() : std::nullopt;
}

bool Dispatcher::has_work() {
  const std::lock_guard lock(mutex_);
  return find_work();
}

std::optional<Batch> Dispatcher::hand_out() {
  if (halted_.raised() || !find_work()) return std::nullopt;
  Batch batch = next_;
  batch.deals = batch_size(spec_->variants[batch.variant].matches[batch.match]);
  ++next_.ticket;
  next_.first_deal += batch.deals;
  return batch;
}

void Dispatcher::note_pace(const BatchTally& tally) {
  const Batch& batch = tally.batch;
  if (batch.variant != next_.variant) return;
  const double pace =
      std::max(1e-9, std::chrono::duration<double>(tally.work).count() / static_cast<double>(batch.deals));
  largest_timed_ = std::max(largest_timed_, batch.deals);
  if (batch.match == next_.match) match_pace_ = pace;
  for (const Match::Side& side : spec_->variants[batch.variant].matches[batch.match].sides) {
    double& known = entrant_paces_[side.entrant];
    known = known == 0 ? pace : std::min(known, pace);
  }
}

void Dispatcher::give(BatchTally tally) {
  const std::lock_guard lock(mutex_);
  if (halted_.raised()) return;  // Its last game may have been cut short.
  note_pace(tally);
  waiting_bytes_ += bytes_in(tally.records);
  early_.emplace(tally.batch.ticket, std::move(tally));
  while (!early_.empty() && early_.begin()->first == merged_tickets_) {
    waiting_bytes_ -= bytes_in(early_.begin()->second.records);
    try {
      merge(early_.extract(early_.begin()).mapped());
    } catch (...) {
      // Failing while the lock is held keeps a checkpoint from seeing half a batch.
      return stop_for(std::current_exception());
    }
    ++merged_tickets_;
  }
  room_.notify_all();
}

void Dispatcher::merge(const BatchTally& tally) {
  const Batch& batch = tally.batch;
  const Variant& variant = spec_->variants[batch.variant];
  const Match& match = variant.matches[batch.match];
  VariantTally& merged = (*ledger_)[batch.variant];
  Ended& ended = merged.ended[batch.match];
  if (ended != Ended::kNotYet) return;  // Played past the look that ended the match.

  if (on_merge_) on_merge_(tally);
  MatchTally& so_far = merged.matches[batch.match];
  so_far.append(tally.match, variant.measure);
  for (std::size_t row = 0; row < tally.metrics.size(); ++row) {
    auto& into = merged.metrics[row == 0 ? 0 : 1 + match.sides[row - 1].entrant];
    for (std::size_t i = 0; i < into.size(); ++i) into[i].merge(tally.metrics[row][i]);
  }
  for (std::size_t side = 0; side < tally.splits.size(); ++side) {
    std::vector<SplitTally>& into = merged.splits[match.sides[side].entrant];
    for (std::size_t i = 0; i < into.size(); ++i) into[i].merge(tally.splits[side][i]);
  }
  for (const ForfeitTally& forfeit : tally.forfeits) add_forfeits(merged.forfeits, forfeit);
  progress_.games += batch.deals * match.rotations;

  if (so_far.deals == next_look(so_far.deals - 1)) ended = judges_[batch.variant].look_at(match, so_far);
  if (ended != Ended::kNotYet) progress_.total -= (match.deals - so_far.deals) * match.rotations;
}

// Whatever goes wrong after a halt is caused by the halt, so it does not count as an error.
void Dispatcher::stop_for(std::exception_ptr error) {
  if (!halted_.raised()) error_ = std::move(error);
  halted_.raise();
  room_.notify_all();
}

void Dispatcher::fail(std::exception_ptr error) {
  const std::lock_guard lock(mutex_);
  stop_for(std::move(error));
}

void Dispatcher::halt() { fail(nullptr); }

void Dispatcher::with_ledger_still(const std::function<void()>& read) const {
  const std::lock_guard lock(mutex_);
  if (error_) std::rethrow_exception(error_);
  read();
}

void Dispatcher::rethrow() const {
  const std::lock_guard lock(mutex_);
  if (error_) std::rethrow_exception(error_);
}

Progress Dispatcher::progress() const {
  const std::lock_guard lock(mutex_);
  return progress_;
}

}  // namespace croupier
