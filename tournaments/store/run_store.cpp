#include "croupier/tournaments/store/run_store.h"

#include <algorithm>
#include <future>

#include <fmt/chrono.h>

#include "croupier/engine/support/files.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/error.h"
#include "croupier/tournaments/play/signature.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/results/yaml_text.h"
#include "croupier/tournaments/stats/stored_folds.h"

namespace croupier {
namespace {

constexpr std::chrono::seconds kCheckpointEvery(2);

bool has_games(const Results& results) {
  return std::ranges::any_of(results.variants,
                             [](const VariantResult& variant) { return variant.games > 0; });
}

bool has_forfeits(const Ledger& ledger) {
  return std::ranges::any_of(ledger, [](const VariantTally& tally) { return !tally.forfeits.empty(); });
}

template <class T>
void add_missing(const std::vector<T>& more, std::vector<T>& list) {
  for (const T& item : more) {
    if (std::ranges::count(list, item) == 0) list.push_back(item);
  }
}

bool has_unfinished_run(const std::filesystem::path& work) {
  return std::filesystem::exists(work / files::kCheckpoint) && !is_of_finished_run(work / files::kCheckpoint);
}

}  // namespace

void refuse_unfinished_run(const std::filesystem::path& folder) {
  if (!has_unfinished_run(working_place(folder))) return;
  throw InputError(folder.string(),
                   "this folder holds an unfinished run; go on with --resume, or replace it with --force");
}

RunStore::RunStore(const RunOptions& options, const Spec& spec, Code code,
                   std::vector<std::string> unrepeatable, Checkpoint& state)
    : spec_(&spec),
      state_(&state),
      options_(&options),
      folder_(*options.out),
      facts_{.source_folder = spec.folder,
             .code = code.versions(),
             .started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))),
             .unrepeatable = std::move(unrepeatable)},
      code_(std::move(code)),
      signature_(state.signature),
      due_(Clock::now() + kCheckpointEvery) {
  if (folder_.work() != folder_.path() && has_finished_results(folder_.work())) {
    // An earlier run finished there, but either played no game or was cut off just before it took over.
    has_games(read_results(folder_.work())) ? take_over() : folder_.discard_work();
  }
  const std::string tournament = to_yaml(spec.relocated());
  const auto earlier = options.start == Start::kResume ? run_to_resume(tournament) : std::nullopt;
  earlier ? resume(*earlier) : start_afresh(options.start);
  write_stored_tournament(folder_.work(), tournament);
  write_facts(folder_.work(), facts_);
  if (!earlier) records_.emplace(spec, folder_.work(), RecordFiles::Sizes{});
  if (!bots_among(spec.members()).empty() || !spec.filled.find("plugins")->list().empty()) {
    // `replay` reads the tournament from the results, or from its own file if the run has failed.
    for (const std::string& form : {to_json(spec.filled), tournament}) remember_as_own(spec.folder, form);
  }
}

// If the working place has no checkpoint, the finished run is extended. But if this very tournament was begun
// there and cut off before its first checkpoint, it starts again.
std::optional<std::filesystem::path> RunStore::run_to_resume(const std::string& tournament) const {
  if (std::filesystem::exists(folder_.work() / files::kCheckpoint)) return folder_.work();
  if (!std::filesystem::exists(folder_.path() / files::kCheckpoint) ||
      read_stored_tournament(folder_.work()) == tournament)
    return std::nullopt;
  return folder_.path();
}

void RunStore::resume(const std::filesystem::path& run) {
  *state_ = read_checkpoint(run / files::kCheckpoint, *spec_);
  RecordFiles::check(run, state_->record_sizes);
  RunFacts earlier = read_facts(run);
  add_missing(earlier.unrepeatable, facts_.unrepeatable);
  changes_ = names_edited(earlier.code, facts_.code);
  // The signature shows a change that no file does, unless an agent makes it differ anyway.
  const bool tells =
      facts_.unrepeatable.empty() && (state_->signature != kMixedSignature || earlier.mixed.empty());
  if (changes_.empty() && tells && state_->signature != signature_)
    changes_.push_back({"the game or its agents"});
  facts_.abrupt_forfeits = earlier.abrupt_forfeits && has_forfeits(state_->ledger);
  const CodeName forfeits{"the way that croupier settles a forfeit"};
  const Progress progress = progress_of(*spec_, state_->ledger);
  if (facts_.abrupt_forfeits && progress.games < progress.total &&
      std::ranges::count(earlier.mixed, forfeits) == 0)
    changes_.push_back(forfeits);
  if (!changes_.empty() && !options_->allow_changes) {
    throw InputError(
        folder_.path().string(),
        fmt::format("cannot resume, because {} changed after the run began; undo the change, start "
                    "afresh with --force in place of --resume, or mix the versions with "
                    "--allow-changes",
                    in_words(changes_)));
  }
  if (!changes_.empty()) facts_.code = earlier.code;

  if (run != folder_.work()) folder_.copy_finished_run();
  records_.emplace(*spec_, folder_.work(), state_->record_sizes);
  if (!earlier.started.empty()) facts_.started = earlier.started;
  facts_.mixed = std::move(earlier.mixed);
  facts_.bots = std::move(earlier.bots);
  read_bot_logs(folder_.work(), facts_.bots);
}

void RunStore::record(const BatchTally& tally) {
  if (!changes_.empty()) {
    add_missing(std::exchange(changes_, {}), facts_.mixed);
    facts_.code = code_.versions();
    write_facts(folder_.work(), facts_);
    if (state_->signature != signature_) state_->signature = kMixedSignature;
  }
  records_->append(tally);
}

void RunStore::forget_outputs() {
  code_.forget_outputs();
  if (changes_.empty()) facts_.code = code_.versions();
}

void RunStore::describe_code(Results& results) {
  forget_outputs();
  add_missing(code_.edited_bots(), facts_.mixed);
  add_missing(results.unrepeatable, facts_.unrepeatable);
  results.mixed = facts_.mixed;
  results.unrepeatable = facts_.unrepeatable;
}

void RunStore::notify(const std::string& notice) const {
  if (options_->on_notice && !notice.empty()) options_->on_notice(notice);
}

void RunStore::start_afresh(Start start) {
  if (start == Start::kFresh) refuse_unfinished_run(folder_.path());
  if (has_unfinished_run(folder_.work())) notify(folder_.set_work_aside());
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

void RunStore::save_if_due(std::int64_t games,
                           const std::function<void(const std::function<void()>&)>& hold_still) {
  const Clock::time_point began = Clock::now();
  if (began < due_ || games == saved_games_) return;
  if (saved_games_ == 0) {
    hold_still([&] {
      forget_outputs();
      write_facts(folder_.work(), facts_);
    });
  }
  std::string bytes;
  state_->finished = false;
  hold_still([&] { bytes = snapshot(); });
  const Clock::duration held_up = Clock::now() - began;  // Workers play on while it is written.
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

void RunStore::take_over() const { notify(folder_.take_over()); }

}  // namespace croupier
