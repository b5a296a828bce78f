#include "croupier/engine/support/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "croupier/framework/detail/hashing.h"
#include "croupier/framework/error.h"

namespace croupier {
namespace {

struct Closer {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

std::string last_error() { return std::generic_category().message(errno); }

std::filesystem::path draft_of(const std::filesystem::path& path) {
  return path.parent_path() / ("." + path.filename().string() + ".part");
}

[[noreturn]] void fail_to_write(const std::filesystem::path& path) {
  const std::string cause = last_error();
  throw std::runtime_error(fmt::format("cannot write {}: {}", path.string(), cause));
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const File file(std::fopen(path.c_str(), "rbe"));
  if (!file) throw InputError(path.string(), "cannot read it: " + last_error());
  std::string content;
  std::error_code no_size;  // A pipe has no size, and that is not an error.
  if (const auto size = std::filesystem::file_size(path, no_size); size <= most_bytes) content.reserve(size);
  std::array<char, 1 << 16> buffer{};
  while (const std::size_t size = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    content.append(buffer.data(), size);
    if (content.size() > most_bytes) {
      throw InputError(path.string(), fmt::format("the file is over the limit of {} MiB", most_bytes >> 20));
    }
  }
  if (std::ferror(file.get()) != 0) throw InputError(path.string(), "cannot read it: " + last_error());
  return content;
}

bool file_starts_with(const std::filesystem::path& path, std::string_view start) {
  std::error_code ignored;  // A name may be too long to be a file's.
  if (!std::filesystem::is_regular_file(std::filesystem::symlink_status(path, ignored))) return false;
  const File file(std::fopen(path.c_str(), "rbe"));
  std::string found(start.size(), '\0');
  return file && std::fread(found.data(), 1, found.size(), file.get()) == found.size() && found == start;
}

std::optional<std::uint64_t> hash_file(const std::filesystem::path& path) {
  constexpr std::uintmax_t kMostBytesHashed = 64 << 20;
  std::error_code no_file;
  const std::uintmax_t size = std::filesystem::file_size(path, no_file);
  if (no_file) return std::nullopt;
  std::string start(std::min(size, kMostBytesHashed), '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return size + detail::hash_text(start);
}

Drafts::~Drafts() {
  for (const std::filesystem::path& path : written_) std::remove(draft_of(path).c_str());
}

void Drafts::write(const std::filesystem::path& path, std::string_view content, Durability durability) {
  stream(path, [&](const Append& append) { append(content); }, durability);
}

void Drafts::stream(const std::filesystem::path& path, const std::function<void(const Append&)>& fill,
                    Durability durability) {
  const std::filesystem::path draft = draft_of(written_.emplace_back(path));
  std::remove(draft.c_str());  // With "x" below, a link left under this name is never followed.
  File file(std::fopen(draft.c_str(), "wbxe"));
  if (!file) fail_to_write(path);
  fill([&](std::string_view piece) {
    if (std::fwrite(piece.data(), 1, piece.size(), file.get()) != piece.size()) fail_to_write(path);
  });
  const bool whole = std::fflush(file.get()) == 0 &&
                     (durability == Durability::kCached || fsync(fileno(file.get())) == 0) &&
                     std::fclose(file.release()) == 0;
  if (!whole) fail_to_write(path);
}

void Drafts::commit() {
  for (const std::filesystem::path& path : written_) {
    if (std::rename(draft_of(path).c_str(), path.c_str()) != 0) fail_to_write(path);
  }
  written_.clear();
  for (const std::filesystem::path& path : std::exchange(unwanted_, {})) std::filesystem::remove(path);
}

void write_file(const std::filesystem::path& path, std::string_view content, Durability durability) {
  Drafts drafts;
  drafts.write(path, content, durability);
  drafts.commit();
}

FileDescriptor::FileDescriptor(const std::filesystem::path& path, int flags, std::string_view purpose)
    : descriptor_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
  if (descriptor_ >= 0) return;
  const int error = errno;
  throw std::system_error(error, std::generic_category(),
                          fmt::format("cannot {} {}", purpose, path.string()));
}

FileDescriptor::~FileDescriptor() { close(descriptor_); }

ScratchFolder::ScratchFolder(const std::filesystem::path& prefix) {
  std::string pattern = prefix.string() + "XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(),
                            "cannot write in " + prefix.parent_path().string());
  }
  path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace croupier
