#include "croupier/tournaments/run/run_store.h"

#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/support/files.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/run/signature.h"

namespace croupier {
namespace {

constexpr std::chrono::seconds kCheckpointEvery(2);

}  // namespace

RunStore::RunStore(const std::filesystem::path& path, Start start, const Spec& spec, Checkpoint& state,
                   const Notify& notify)
    : path_(path), spec_(&spec), state_(&state), folder_(path), due_(Clock::now() + kCheckpointEvery) {
  const std::filesystem::path checkpoint = path / files::kCheckpoint;
  const std::string tournament = to_yaml(spec.relocated());
  const bool has_checkpoint = folder_.holds_run() && std::filesystem::exists(checkpoint);
  if (has_checkpoint && start == Start::kResume) {
    const std::string signature = state.signature;
    state = read_checkpoint(checkpoint, spec);
    records_.emplace(spec, path, state.record_sizes);
    if (state.signature != signature) {
      notify(
          "warning: this program plays the tournament differently from the one that began the run. The games "
          "so far are kept, but none can be replayed.");
      state.signature = kMixedSignature;
    }
    folder_.go_on(tournament, spec.folder);
    return;
  }
  if (has_checkpoint && start == Start::kFresh && !is_of_finished_run(checkpoint)) {
    throw InputError(path.string(),
                     "this folder holds an unfinished run; go on with --resume, or replace it with --force");
  }
  if (const std::string notice = folder_.begin(tournament, spec.folder); !notice.empty()) notify(notice);
  records_.emplace(spec, path, RecordFiles::Sizes{});
}

void RunStore::restart_records() {
  std::filesystem::remove(path_ / files::kCheckpoint);  // It counts on what the records are about to lose.
  records_.emplace(*spec_, path_, RecordFiles::Sizes{});
}

std::string RunStore::snapshot() {
  state_->record_sizes = records_->sizes();
  state_->tournament = to_json(spec_->filled);
  return encode(*state_);
}

void RunStore::save(const std::string& bytes) {
  records_->sync();
  write_file(path_ / files::kCheckpoint, bytes, Durability::kOnDisk);
}

void RunStore::save_if_due(const Dispatcher& dispatcher) {
  const Clock::time_point began = Clock::now();
  const std::int64_t games = dispatcher.progress().games;
  if (began < due_ || games == saved_games_) return;
  std::string bytes;
  state_->finished = false;
  dispatcher.with_ledger_still([&] { bytes = snapshot(); });
  const Clock::duration held_up = Clock::now() - began;  // Workers play on while it is written.
  save(bytes);
  saved_games_ = games;
  due_ = Clock::now() + std::max<Clock::duration>(kCheckpointEvery, 100 * held_up);
}

// A run counts as finished only once its results are stored.
void RunStore::finish(const Results& results, const RunFacts& facts) {
  state_->finished = results.complete;
  if (!results.complete) save(snapshot());
  folder_.finish(results, facts);
  if (results.complete) save(snapshot());
}

}  // namespace croupier
