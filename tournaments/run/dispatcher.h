// Hands out batches, and merges their tallies into the ledger.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

#include "croupier/tournaments/run/batch.h"
#include "croupier/tournaments/stats/judge.h"

namespace croupier {

// Batches go out match by match and deal by deal, and are merged in that same order, whenever they come back.
// So the ledger always holds a prefix of each match, and the size of a batch is free to follow the clock.
class Dispatcher final : public BatchSource {
 public:
  // Is shown each batch that counts, in order, just before it is merged.
  using OnMerge = std::function<void(const BatchTally&)>;

  // Goes on from what `ledger` holds. Both it and `spec` outlive the dispatcher.
  Dispatcher(const Spec& spec, Ledger& ledger, int workers, OnMerge on_merge = {});

  std::optional<Batch> take() override;
  void give(BatchTally tally) override;
  void fail(std::exception_ptr error) override;
  bool halted() const override { return halted_.load(std::memory_order_relaxed); }

  // For a caller that must not wait. None may also mean that earlier batches have to come back first.
  std::optional<Batch> try_take();
  bool has_work();

  // Calls `read` while no batch is merged, unless an error has left the ledger in doubt, which it throws.
  void with_ledger_still(const std::function<void()>& read) const;

  void halt();
  void rethrow() const;  // The first error, if there was one.

  struct Progress {
    std::int64_t played = 0;  // Games, those of earlier runs included.
    std::int64_t total = 0;   // It falls as matches stop early.
  };
  Progress progress() const;

 private:
  bool has_room() const;
  std::optional<Batch> hand_out();
  bool find_work();
  void stop_for(std::exception_ptr error);
  std::int64_t batch_size(const Match& match) const;
  void note_pace(const BatchTally& tally);
  void merge(const BatchTally& tally);

  const Spec* spec_;
  Ledger* ledger_;
  int workers_;
  OnMerge on_merge_;
  std::vector<Judge> judges_;

  mutable std::mutex mutex_;
  std::condition_variable room_;
  Batch next_;  // Where the next batch starts.
  std::int64_t merged_tickets_ = 0;
  std::map<std::int64_t, BatchTally> early_;  // Back before an earlier ticket.
  Progress progress_;
  std::exception_ptr error_;

  // Seconds for a deal: in the match being handed out, and for each entrant,
  // at the fastest table it has sat at.
  double match_pace_ = 0;
  std::vector<double> entrant_paces_;
  std::int64_t largest_timed_ = 0;  // Deals in a batch of this variant.

  // Workers read it before each game, so it shares no cache line.
  alignas(64) std::atomic<bool> halted_ = false;
};

}  // namespace croupier
