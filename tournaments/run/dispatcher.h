// Hands out batches, and merges their tallies into the ledger.
#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

#include "croupier/tournaments/play/batch.h"
#include "croupier/tournaments/run_options.h"
#include "croupier/tournaments/stats/judge.h"

namespace croupier {

// Batches go out match by match and deal by deal, and are merged in that same order, whenever they come back.
// So the ledger always holds a prefix of each match, and the size of a batch is free to follow the clock.
class Dispatcher final : public BatchSource {
 public:
  // Called with each batch that counts, in order, just before it is merged.
  using OnMerge = std::function<void(const BatchTally&)>;

  // Goes on from what `ledger` holds. Nothing is merged after `stop` is raised. The spec, the ledger and the
  // flag must outlive the dispatcher.
  Dispatcher(const Spec& spec, Ledger& ledger, int workers, const StopFlag* stop = nullptr,
             OnMerge on_merge = {});

  // Call this before the first `take`.
  void set_batch_time(std::chrono::milliseconds time) { batch_time_ = time; }

  std::optional<Batch> take() override;
  void give(BatchTally tally) override;
  void fail(std::exception_ptr error) override;
  const StopFlag& halted() const override { return halted_; }

  // Like `take`, but it never waits, so it also returns nothing while earlier batches have to come back
  // first.
  std::optional<Batch> try_take();
  bool has_work();

  // Calls `read` while no batch is being merged. If the run has failed, it throws that error instead, because
  // the ledger may then hold half a batch.
  void with_ledger_still(const std::function<void()>& read) const;

  void halt();
  void rethrow() const;  // Throws the first error, if there was one.

  Progress progress() const;

 private:
  bool has_room() const;
  std::optional<Batch> hand_out();
  bool find_work();
  void stop_for(std::exception_ptr error);
  std::int64_t timely_deals(const Match& match) const;
  std::int64_t batch_size(const Match& match) const;
  void note_pace(const BatchTally& tally);
  void merge(const BatchTally& tally);

  const Spec* spec_;
  Ledger* ledger_;
  int workers_;
  OnMerge on_merge_;
  // Long enough to make merging negligible, and short enough to keep all workers busy to the end.
  std::chrono::duration<double> batch_time_ = std::chrono::milliseconds(25);
  std::vector<Judge> judges_;

  mutable std::mutex mutex_;
  std::condition_variable room_;
  Batch next_;  // Where the next batch starts.
  std::int64_t merged_tickets_ = 0;
  std::map<std::int64_t, BatchTally> early_;  // Those that came back before an earlier ticket did.
  std::size_t waiting_bytes_ = 0;
  Progress progress_;
  std::exception_ptr error_;

  // The seconds that a deal takes in the match being handed out, and at the fastest table of each entrant.
  double match_pace_ = 0;
  std::vector<double> entrant_paces_;
  std::int64_t largest_timed_ = 0;  // The most deals in any batch of this variant that has come back.

  // Workers read it before each game, so it shares no cache line.
  alignas(64) StopFlag halted_;
};

}  // namespace croupier
