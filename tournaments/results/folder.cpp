#include "croupier/tournaments/results/folder.h"

#include <algorithm>
#include <cerrno>
#include <limits>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "croupier/framework/error.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace {

namespace fs = std::filesystem;

// During a takeover, this file names the step that is under way. Each step can be repeated, and the folder
// has a whole results.json throughout, so the process may be killed at any point.
constexpr const char* kJournal = ".takeover";
constexpr std::string_view kClearPrevious = "clear previous";
constexpr std::string_view kKeepOld = "keep the old run";
constexpr std::string_view kDropOld = "drop the old run";
constexpr std::string_view kMoveIn = "move the new run in";

void check_usable(const fs::path& folder) {
  const fs::file_status status = fs::symlink_status(folder);
  if (fs::exists(status) && !fs::is_directory(status))
    throw InputError(folder.string(),
                     "results would be moved here, but this is a link or a file; move it away");
  read_stored_tournament(folder);
}

void remove_run(const fs::path& folder) {
  for (const fs::path& file : run_files(folder)) fs::remove(folder / file);
}

void move_file(const fs::path& from, const fs::path& to, const fs::path& file) {
  fs::create_directories((to / file).parent_path());
  fs::rename(from / file, to / file);
}

std::string content_of(const fs::path& file) {
  return read_file(file, std::numeric_limits<std::size_t>::max());
}

// Copying the tournament first marks the new place as croupier's before anything else arrives there.
void mark_like(const fs::path& from, const fs::path& to) {
  fs::create_directories(to);
  write_stored_tournament(to, read_stored_tournament(from));
}

void move_run(const fs::path& from, const fs::path& to) {
  if (run_files(from).empty()) return;
  mark_like(from, to);
  for (const fs::path& file : run_files(from)) move_file(from, to, file);
}

bool has_faults(const fs::path& folder) {
  try {
    const Results results = read_results(folder);
    return !results.disqualified.empty() ||
           std::ranges::any_of(results.variants,
                               [](const VariantResult& variant) { return variant.forfeits > 0; });
  } catch (const InputError&) {
    return true;
  }
}

// However often a run is repeated with a broken bot, the last sound results stay. The answer is the same at
// every step of a takeover.
fs::path place_for_displaced(const fs::path& folder) {
  const fs::path previous = folder / files::kPrevious;
  const bool protects = has_finished_results(previous) && has_faults(folder) && !has_faults(previous);
  return protects ? previous / "faulty" : previous;
}

// `report` and `replay` need these, so the old ones stay until the new ones replace them.
bool stays_to_the_end(const fs::path& file) {
  return file == files::kResults || file == files::kRun || file == files::kTournament;
}

}  // namespace

fs::path working_place(const fs::path& folder) {
  return has_finished_results(folder) ? folder / files::kUnfinished : folder;
}

// Only the lock on a regular file holds across the machines of a network file system.
FolderLock::FolderLock(const fs::path& folder) {
  try {
    fs::create_directories(folder);
    file_.emplace(folder / ".lock", O_RDWR | O_CREAT | O_NOFOLLOW, "lock");
  } catch (const std::system_error& error) {
    throw InputError(folder.string(), "cannot write results here: " + error.code().message());
  }
  // Any other failure means a file system without locks, which is no reason to refuse.
  if (flock(file_->get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw InputError(folder.string(),
                     "another run is using this folder; wait for it, or choose another --out");
}

ResultsFolder::ResultsFolder(fs::path path) : path_(std::move(path)), lock_(path_) {
  read_stored_tournament(path_);
  work_ = working_place(path_);
  if (work_ == path_) return;
  check_usable(work_);
  check_usable(path_ / files::kPrevious);
  if (fs::exists(path_ / kJournal)) complete_takeover();
}

std::string ResultsFolder::set_work_aside() const {
  check_usable(path_ / files::kPrevious);
  const fs::path aside = path_ / files::kPrevious / files::kUnfinished;
  check_usable(aside);
  remove_run(aside);
  move_run(work_, aside);
  return fmt::format("The unfinished run in {} is now in {}.", work_.string(), aside.string());
}

void ResultsFolder::discard_work() const {
  remove_run(work_);
  fs::create_directories(work_);
}

void ResultsFolder::copy_finished_run() const {
  discard_work();
  mark_like(path_, work_);
  for (const char* file : {files::kGames, files::kDecisions, files::kEvents, files::kRun}) {
    if (fs::exists(path_ / file)) fs::copy_file(path_ / file, work_ / file);
  }
  for (const fs::path& log : bot_log_files(path_)) {
    fs::create_directories((work_ / log).parent_path());
    fs::copy_file(path_ / log, work_ / log, fs::copy_options::skip_existing);
  }
  write_file(work_ / files::kCheckpoint, content_of(path_ / files::kCheckpoint));
}

std::string ResultsFolder::take_over() const {
  if (work_ == path_) return {};
  const bool same = content_of(work_ / files::kResults) == content_of(path_ / files::kResults);
  const fs::path previous = place_for_displaced(path_);
  check_usable(previous);
  write_file(path_ / kJournal, same ? kDropOld : kClearPrevious);
  complete_takeover();
  if (same) return {};
  return fmt::format("The earlier results in {} are now in {}.", path_.string(), previous.string());
}

void ResultsFolder::complete_takeover() const {
  const fs::path previous = place_for_displaced(path_);
  std::string step = content_of(path_ / kJournal);
  const auto go_to = [&](std::string_view next) { write_file(path_ / kJournal, step = next); };
  if (step == kClearPrevious) {
    remove_run(previous);
    go_to(kKeepOld);
  }
  if (step == kKeepOld) {
    mark_like(path_, previous);
    for (const fs::path& file : run_files(path_))
      stays_to_the_end(file) ? write_file(previous / file, content_of(path_ / file))
                             : move_file(path_, previous, file);
    go_to(kMoveIn);
  }
  if (step == kDropOld) {
    for (const fs::path& file : run_files(path_)) {
      if (!stays_to_the_end(file)) fs::remove(path_ / file);
    }
    go_to(kMoveIn);
  }
  if (step == kMoveIn) move_run(work_, path_);
  fs::remove(path_ / kJournal);
  std::error_code not_empty;
  fs::remove(work_ / files::kLogs, not_empty);
  fs::remove(work_, not_empty);
}

}  // namespace croupier
