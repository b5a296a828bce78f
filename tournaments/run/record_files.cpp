#include "croupier/tournaments/run/record_files.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "croupier/framework/error.h"
#include "croupier/tournaments/results/run_files.h"
#include "croupier/tournaments/run/recorder.h"

namespace croupier {

void RecordFiles::check(const std::filesystem::path& folder, Sizes kept) {
  File::check(folder / files::kGames, kept.games);
  File::check(folder / files::kDecisions, kept.decisions);
}

RecordFiles::RecordFiles(const Spec& spec, const std::filesystem::path& folder, Sizes kept)
    : games_(folder / files::kGames, spec.record != Record::kNone, kept.games),
      decisions_(folder / files::kDecisions, spec.record == Record::kDecisions, kept.decisions) {
  if (spec.record != Record::kNone && kept.games == 0) games_.append(game_header(spec));
}

void RecordFiles::append(const BatchTally& tally) {
  games_.append(tally.game_rows);
  tally.decision_lines.read([&](std::string_view piece) { decisions_.append(piece); });
}

void RecordFiles::sync() const {
  games_.sync();
  decisions_.sync();
}

void RecordFiles::File::check(const std::filesystem::path& path, std::int64_t kept) {
  if (kept == 0 || (std::filesystem::is_regular_file(path) &&
                    std::cmp_greater_equal(std::filesystem::file_size(path), kept)))
    return;
  throw InputError(
      path.string(),
      "cannot resume, as games are missing from this file; start afresh with --force in place of --resume");
}

RecordFiles::File::File(std::filesystem::path path, bool wanted, std::int64_t kept)
    : path_(std::move(path)), size_(kept) {
  if (!wanted) return;
  check(path_, kept);
  descriptor_.emplace(path_, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW, "write");
  if (ftruncate(descriptor_->get(), kept) != 0) fail();
}

void RecordFiles::File::append(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor_->get(), text.data(), text.size());
    if (written < 0) fail();
    size_ += written;
    text.remove_prefix(written);
  }
}

void RecordFiles::File::sync() const {
  if (descriptor_ && fdatasync(descriptor_->get()) != 0) fail();
}

void RecordFiles::File::fail() const {
  throw std::system_error(errno, std::generic_category(), "cannot write " + path_.string());
}

}  // namespace croupier
