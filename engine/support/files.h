// Whole files, file descriptors and scratch folders, with errors that name the path and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace croupier {

// Throws InputError if the file cannot be read or holds more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);

// Whether the path is a regular file, not a link, whose content begins with `start`.
bool file_starts_with(const std::filesystem::path& path, std::string_view start);

// A hash of the file's size and of its first 64 MiB, or nothing if there is no such file.
std::optional<std::uint64_t> hash_file(const std::filesystem::path& path);

enum class Durability : std::uint8_t {
  kCached,
  kOnDisk,  // It survives a power cut too.
};

// Changes to several files, of which none is made until all new content has been written. A full disk thus
// leaves all the old files whole. The destructor deletes the drafts that were not committed.
class Drafts {
 public:
  Drafts() = default;
  Drafts(const Drafts&) = delete;
  Drafts& operator=(const Drafts&) = delete;
  ~Drafts();

  // Writes the content under a hidden name beside `path`. This and `commit` throw std::runtime_error.
  void write(const std::filesystem::path& path, std::string_view content,
             Durability durability = Durability::kCached);
  // The same, for content that `fill` passes on piece by piece.
  using Append = std::function<void(std::string_view)>;
  void stream(const std::filesystem::path& path, const std::function<void(const Append&)>& fill,
              Durability durability = Durability::kCached);
  void remove(const std::filesystem::path& path) { unwanted_.push_back(path); }

  // Puts the drafts in place, in the order in which they were written, and then removes the unwanted files.
  void commit();

 private:
  std::vector<std::filesystem::path> written_;
  std::vector<std::filesystem::path> unwanted_;
};

// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
// Throws std::runtime_error.
void write_file(const std::filesystem::path& path, std::string_view content,
                Durability durability = Durability::kCached);

// An open file descriptor, which is closed when this object goes. Child processes do not inherit it.
class FileDescriptor {
 public:
  // `flags` are those of open(2). Throws std::system_error, with the text "cannot <purpose> <path>".
  FileDescriptor(const std::filesystem::path& path, int flags, std::string_view purpose);
  FileDescriptor(const FileDescriptor&) = delete;
  FileDescriptor& operator=(const FileDescriptor&) = delete;
  ~FileDescriptor();

  int get() const { return descriptor_; }

 private:
  int descriptor_;
};

// A new private folder. The destructor deletes it and everything in it.
class ScratchFolder {
 public:
  // Its path is `prefix` and some random letters. Throws std::system_error.
  explicit ScratchFolder(const std::filesystem::path& prefix);
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace croupier
