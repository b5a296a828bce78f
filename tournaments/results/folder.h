// The folder that a run writes to, and the rule that protects finished results in it.
//
// A run works in the folder itself only if that has no finished results. Otherwise it works in `unfinished/`,
// and takes the folder over once it has finished too. What it displaces goes to `previous/`.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "croupier/engine/support/files.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {

namespace files {
constexpr const char* kUnfinished = "unfinished";
constexpr const char* kPrevious = "previous";
}  // namespace files

// Where a run that is given `folder` keeps its files until it has finished.
std::filesystem::path working_place(const std::filesystem::path& folder);

// Keeps other runs out of a folder for as long as it exists.
class FolderLock {
 public:
  // Makes the folder if need be. Throws InputError if it cannot be written, or if another run holds it.
  explicit FolderLock(const std::filesystem::path& folder);

 private:
  std::optional<FileDescriptor> file_;
};

// Its members throw InputError if someone else's file is in the way. Those that return text return a sentence
// for the user, or "".
class ResultsFolder {
 public:
  // Locks the folder, and completes a takeover that was cut short.
  explicit ResultsFolder(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  const std::filesystem::path& work() const { return work_; }

  // Empties the working place. `discard_work` is for files that are not worth keeping.
  std::string set_work_aside() const;
  void discard_work() const;

  // Copies the finished run's records, logs and checkpoint to the working place, so that it can be extended
  // there.
  void copy_finished_run() const;

  // Makes the finished run in the working place the folder's own.
  std::string take_over() const;

 private:
  void complete_takeover() const;

  std::filesystem::path path_;
  FolderLock lock_;
  std::filesystem::path work_;
};

}  // namespace croupier
