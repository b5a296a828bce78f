// Keeps a run in its folder: the checkpoints and records as it goes, and the results at its end.
#pragma once

#include <chrono>
#include <optional>

#include "croupier/tournaments/results/folder.h"
#include "croupier/tournaments/store/checkpoint.h"
#include "croupier/tournaments/store/code.h"

namespace croupier {

// Throws InputError if a fresh run in that folder would replace one that has not finished.
void refuse_unfinished_run(const std::filesystem::path& folder);

class RunStore {
 public:
  // Locks the folder `options.out`. `state` must be that of a run with no games. When resuming, it is
  // replaced with the checkpoint. It, the options and the spec must outlive the store. Throws InputError.
  RunStore(const RunOptions& options, const Spec& spec, Code code, std::vector<std::string> unrepeatable,
           Checkpoint& state);

  void record(const BatchTally& tally);

  // Call this when the run has emptied its ledger.
  void restart_records();

  // Saves a checkpoint every few seconds, and less often if that would take over 1% of the time.
  // `hold_still` must run its argument while nothing is added to the ledger, and `record` is not called.
  void save_if_due(std::int64_t games, const std::function<void(const std::function<void()>&)>& hold_still);

  // The reports of the bots from before a resume.
  const std::vector<BotReport>& earlier_bots() const { return facts_.bots; }
  void save_bots(std::vector<BotReport> bots);

  // No worker may be running when these two are called. The first adds to the results what is known of their
  // code, from before a resume too.
  void describe_code(Results& results);
  void finish(const Run& run);

 private:
  using Clock = std::chrono::steady_clock;

  std::optional<std::filesystem::path> run_to_resume(const std::string& tournament) const;
  void resume(const std::filesystem::path& run);
  void start_afresh(Start start);
  void forget_outputs();
  void notify(const std::string& notice) const;
  void take_over() const;
  std::string snapshot();
  void save(const std::string& bytes);

  const Spec* spec_;
  Checkpoint* state_;
  const RunOptions* options_;
  ResultsFolder folder_;
  RunFacts facts_;
  Code code_;
  std::string signature_;          // This program's own.
  std::vector<CodeName> changes_;  // What the next game to be added will mix into the results.
  std::optional<RecordFiles> records_;
  Clock::time_point due_;
  std::int64_t saved_games_ = 0;
};

}  // namespace croupier
