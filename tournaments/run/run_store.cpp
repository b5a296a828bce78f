#include "croupier/tournaments/run/run_store.h"

#include <algorithm>
#include <future>

#include <fmt/chrono.h>

#include "croupier/framework/error.h"
#include "croupier/framework/json.h"
#include "croupier/framework/support/files.h"
#include "croupier/tournaments/results/bot_logs.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/run/bots.h"
#include "croupier/tournaments/run/late_entrants.h"
#include "croupier/tournaments/run/signature.h"
#include "croupier/tournaments/stats/stored_folds.h"

namespace croupier {
namespace {

constexpr std::chrono::seconds kCheckpointEvery(2);

bool has_games(const Results& results) {
  return std::ranges::any_of(results.variants,
                             [](const VariantResult& variant) { return variant.games > 0; });
}

}  // namespace

RunStore::RunStore(const std::filesystem::path& path, Start start, const Spec& spec, Checkpoint& state,
                   Notify notify)
    : spec_(&spec),
      state_(&state),
      notify_(std::move(notify)),
      folder_(path),
      facts_{spec.folder, bot_fingerprints(spec), fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))},
      due_(Clock::now() + kCheckpointEvery) {
  if (folder_.work() != path && has_finished_results(folder_.work())) {
    // An earlier run finished there, but either played no game or was cut off just before it took over.
    has_games(read_results(folder_.work())) ? take_over() : folder_.discard_work();
  }
  const std::string tournament = to_yaml(spec.relocated());
  const bool resumes = start == Start::kResume && has_checkpoint_to_resume(tournament);
  resumes ? resume() : start_afresh(start);
  write_stored_tournament(folder_.work(), tournament);
  write_facts(folder_.work(), facts_);
  if (!resumes) records_.emplace(spec, folder_.work(), RecordFiles::Sizes{});
}

// If the working place has no checkpoint, the finished run is extended. But if this very tournament was begun
// there and cut off before its first checkpoint, it starts again.
bool RunStore::has_checkpoint_to_resume(const std::string& tournament) {
  if (std::filesystem::exists(folder_.work() / files::kCheckpoint)) return true;
  const std::filesystem::path finished = folder_.path() / files::kCheckpoint;
  if (!std::filesystem::exists(finished) || read_stored_tournament(folder_.work()) == tournament)
    return false;
  RecordFiles::check(folder_.path(), read_checkpoint(finished, *spec_).record_sizes);
  folder_.copy_finished_run();
  return true;
}

void RunStore::resume() {
  const std::string signature = state_->signature;
  *state_ = read_checkpoint(folder_.work() / files::kCheckpoint, *spec_);
  records_.emplace(*spec_, folder_.work(), state_->record_sizes);
  if (state_->signature != signature) {
    notify_(
        "warning: this program plays the tournament differently from the one that began the run. The games "
        "so far are kept, but none can be replayed.");
    state_->signature = kMixedSignature;
  }
  RunFacts earlier = read_facts(folder_.work());
  if (!earlier.started.empty()) facts_.started = earlier.started;
  facts_.bots = std::move(earlier.bots);
  read_bot_logs(folder_.work(), facts_.bots);
  const Value::Map& before = earlier.fingerprints;
  for (Field& bot : facts_.fingerprints) {
    if (!has_changed(bot, before)) continue;
    if (state_->has_late_entrants)
      throw refusal_of_late_entrants(folder_.path(), "the files of the bot " + bot.name + " have changed");
    notify_("warning: the files of the bot " + bot.name +
            " have changed since the run began. Any further games mix its versions in the results.");
    changed_bots_.push_back(bot.name);
    bot.value = std::ranges::find(before, bot.name, &Field::name)->value;
  }
}

// Once a changed bot has added games, none of its versions matches the results.
void RunStore::note_changed_bots() {
  if (changed_bots_.empty()) return;
  for (const std::string& name : std::exchange(changed_bots_, {}))
    std::ranges::find(facts_.fingerprints, name, &Field::name)->value = "mixed";
  write_facts(folder_.work(), facts_);
}

void RunStore::start_afresh(Start start) {
  const std::filesystem::path checkpoint = folder_.work() / files::kCheckpoint;
  if (std::filesystem::exists(checkpoint) && !is_of_finished_run(checkpoint)) {
    if (start == Start::kFresh) {
      throw InputError(
          folder_.path().string(),
          "this folder holds an unfinished run; go on with --resume, or replace it with --force");
    }
    notify_(folder_.set_work_aside());
  }
  folder_.discard_work();
}

void RunStore::restart_records() {
  // The checkpoint counts games that the records are about to lose.
  std::filesystem::remove(folder_.work() / files::kCheckpoint);
  records_.emplace(*spec_, folder_.work(), RecordFiles::Sizes{});
}

std::string RunStore::snapshot() {
  state_->record_sizes = records_->sizes();
  state_->tournament = to_json(spec_->filled);
  return encode(*state_);
}

void RunStore::save(const std::string& bytes) {
  records_->sync();
  write_file(folder_.work() / files::kCheckpoint, bytes, Durability::kOnDisk);
}

void RunStore::save_if_due(const Dispatcher& dispatcher) {
  const Clock::time_point began = Clock::now();
  const std::int64_t games = dispatcher.progress().games;
  if (began < due_ || games == saved_games_) return;
  std::string bytes;
  state_->finished = false;
  dispatcher.with_ledger_still([&] { bytes = snapshot(); });
  const Clock::duration held_up = Clock::now() - began;  // Workers play on while it is written.
  note_changed_bots();
  save(bytes);
  saved_games_ = games;
  due_ = Clock::now() + std::max<Clock::duration>(kCheckpointEvery, 100 * held_up);
}

void RunStore::save_bots(std::vector<BotReport> bots) {
  facts_.bots = std::move(bots);
  write_facts(folder_.work(), facts_);
  write_bot_logs(folder_.work(), facts_.bots);
}

// A run counts as finished only once its results are stored.
void RunStore::finish(const Run& run) {
  const Results& results = run.results;
  state_->finished = results.complete;
  std::future<std::string> checkpoint = std::async(std::launch::async, &RunStore::snapshot, this);
  if (run.games > 0) note_changed_bots();
  if (!results.complete) save(checkpoint.get());
  facts_.threads = run.threads;
  facts_.games = run.games;
  facts_.wall_time = run.wall_time;
  save_bots(run.bots);
  write_file(folder_.work() / files::kFolds, folds_to_json(*spec_, state_->ledger, results));
  write_results(folder_.work(), results);
  if (!results.complete) return;
  save(checkpoint.get());
  if (has_games(results)) take_over();
}

void RunStore::take_over() const {
  if (const std::string notice = folder_.take_over(); !notice.empty()) notify_(notice);
}

}  // namespace croupier
