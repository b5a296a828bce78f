// The files that `record` streams to.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "croupier/engine/support/files.h"
#include "croupier/tournaments/play/batch.h"

namespace croupier {

// Its members throw std::runtime_error if a file cannot be written.
class RecordFiles {
 public:
  using Sizes = PerRecord<std::int64_t>;

  // Throws InputError if a file in the folder is shorter than that.
  static void check(const std::filesystem::path& folder, const Sizes& kept);

  // Goes on after the first `kept` bytes, and drops what an interrupted run wrote beyond them. It throws as
  // `check` does.
  RecordFiles(const Spec& spec, std::filesystem::path folder, const Sizes& kept);

  void append(const BatchTally& tally);
  const Sizes& sizes() const { return sizes_; }

  // Waits until the disk has it all. It may run during an `append`.
  void sync() const;

 private:
  void append(std::size_t file, std::string_view text);
  void require(bool worked, std::size_t file) const;

  std::filesystem::path folder_;
  PerRecord<std::optional<FileDescriptor>> files_;  // Only those that the tournament asks for are open.
  Sizes sizes_;
};

}  // namespace croupier
