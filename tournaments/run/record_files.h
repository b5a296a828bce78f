// The files that `record` streams to.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "croupier/framework/support/files.h"
#include "croupier/tournaments/run/batch.h"

namespace croupier {

// Its members throw std::runtime_error if a file cannot be written.
class RecordFiles {
 public:
  struct Sizes {
    std::int64_t games = 0;
    std::int64_t decisions = 0;
  };

  // Throws InputError if a file in the folder is shorter than that.
  static void check(const std::filesystem::path& folder, Sizes kept);

  // Goes on after the first `kept` bytes, and drops what an interrupted run wrote beyond them. It throws as
  // `check` does.
  RecordFiles(const Spec& spec, const std::filesystem::path& folder, Sizes kept);

  void append(const BatchTally& tally);
  Sizes sizes() const { return {games_.size(), decisions_.size()}; }

  // Waits until the disk has it all. It may run during an `append`.
  void sync() const;

 private:
  class File {
   public:
    static void check(const std::filesystem::path& path, std::int64_t kept);

    File(std::filesystem::path path, bool wanted, std::int64_t kept);

    void append(std::string_view text);
    void sync() const;
    std::int64_t size() const { return size_; }

   private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::optional<FileDescriptor> descriptor_;  // Empty if the tournament does not ask for this file.
    std::int64_t size_;
  };

  File games_;
  File decisions_;
};

}  // namespace croupier
