// The unit of work: some consecutive deals of one match, and what came of them.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/tournaments/play/spool.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

// One for each file that `record` can stream to: games.csv, decisions.jsonl and events.jsonl.
template <class T>
using PerRecord = std::array<T, 3>;

struct Batch {
  std::int64_t ticket = 0;  // Batches are handed out, and merged, in this order.
  int variant = 0;
  int match = 0;
  std::int64_t first_deal = 0;
  std::int64_t deals = 0;
  bool keep_looks = false;
  bool keep_folds = false;
};

struct BatchTally {
  Batch batch;
  MatchTally match;
  MetricRows metrics;  // Row 1 + i is side i's.
  std::vector<ForfeitTally> forfeits;
  SplitRows splits;
  PerRecord<Spool> records;
  std::chrono::nanoseconds work{};  // Wall time, for sizing later batches.
};

// Where a worker gets batches and leaves their tallies. Any thread may call it.
class BatchSource {
 public:
  virtual ~BatchSource() = default;

  // Waits for a batch if need be. Returns nothing once there will be no more.
  virtual std::optional<Batch> take() = 0;
  virtual void give(BatchTally tally) = 0;

  // Ends the run with that error.
  virtual void fail(std::exception_ptr error) = 0;

  // Once this flag is raised, workers drop the batches that they are playing.
  virtual const StopFlag& halted() const = 0;
};

// Throws GameFailure or EntrantFailure. It also throws once `halted` is raised, which a run then ignores.
BatchTally play_batch(const Spec& spec, const Batch& batch, const StopFlag& halted);

}  // namespace croupier
