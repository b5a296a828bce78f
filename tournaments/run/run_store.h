// Keeps a run in its folder: the checkpoints and records as it goes, and the results at its end.
#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/run/checkpoint.h"
#include "croupier/tournaments/run/dispatcher.h"

namespace croupier {

using Notify = std::function<void(const std::string&)>;

class RunStore {
 public:
  // Locks the folder. `state` must be that of a run with no games. When resuming, it is replaced with the
  // checkpoint. Both it and `spec` must outlive the store. Throws InputError.
  RunStore(const std::filesystem::path& path, Start start, const Spec& spec, Checkpoint& state,
           Notify notify);

  void record(const BatchTally& tally) { records_->append(tally); }

  // Call this when the run has emptied its ledger.
  void restart_records();

  // Saves a checkpoint every few seconds, and less often if that would take over 1% of the time.
  void save_if_due(const Dispatcher& dispatcher);

  // The reports of the bots from before a resume.
  const std::vector<BotReport>& earlier_bots() const { return facts_.bots; }
  void save_bots(std::vector<BotReport> bots);

  // No worker may be running any more.
  void finish(const Run& run);

 private:
  using Clock = std::chrono::steady_clock;

  bool has_checkpoint_to_resume(const std::string& tournament);
  void resume();
  void start_afresh(Start start);
  void note_changed_bots();
  void take_over() const;
  std::string snapshot();
  void save(const std::string& bytes);

  const Spec* spec_;
  Checkpoint* state_;
  Notify notify_;
  ResultsFolder folder_;
  RunFacts facts_;
  std::vector<std::string> changed_bots_;
  std::optional<RecordFiles> records_;
  Clock::time_point due_;
  std::int64_t saved_games_ = 0;
};

}  // namespace croupier
