#include "croupier/tournaments/store/record_files.h"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "croupier/framework/error.h"
#include "croupier/tournaments/play/recorder.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace {

constexpr PerRecord<const char*> kRecordNames{files::kGames, files::kDecisions, files::kEvents};

}  // namespace

void RecordFiles::check(const std::filesystem::path& folder, const Sizes& kept) {
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const std::filesystem::path path = folder / kRecordNames[i];
    if (kept[i] == 0 || (is_regular_file(path) && std::cmp_greater_equal(file_size(path), kept[i]))) continue;
    throw InputError(
        path.string(),
        "cannot resume, as games are missing from this file; start afresh with --force in place of --resume");
  }
}

RecordFiles::RecordFiles(const Spec& spec, std::filesystem::path folder, const Sizes& kept)
    : folder_(std::move(folder)), sizes_(kept) {
  check(folder_, kept);
  for (std::size_t i = 0; i < static_cast<std::size_t>(spec.record); ++i) {
    files_[i].emplace(folder_ / kRecordNames[i], O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW, "write");
    require(ftruncate(files_[i]->get(), kept[i]) == 0, i);
  }
  if (files_.front() && kept.front() == 0) append(0, game_header(spec));
}

void RecordFiles::append(const BatchTally& tally) {
  for (std::size_t i = 0; i < files_.size(); ++i)
    tally.records[i].read([&](std::string_view piece) { append(i, piece); });
}

void RecordFiles::append(std::size_t file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(files_[file]->get(), text.data(), text.size());
    require(written >= 0, file);
    sizes_[file] += written;
    text.remove_prefix(written);
  }
}

void RecordFiles::sync() const {
  for (std::size_t i = 0; i < files_.size(); ++i) require(!files_[i] || fdatasync(files_[i]->get()) == 0, i);
}

void RecordFiles::require(bool worked, std::size_t file) const {
  if (!worked)
    throw std::system_error(errno, std::generic_category(),
                            "cannot write " + (folder_ / kRecordNames[file]).string());
}

}  // namespace croupier
