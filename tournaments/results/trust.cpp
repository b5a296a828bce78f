#include <cstdlib>
#include <optional>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/engine/support/files.h"
#include "croupier/framework/detail/hashing.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier {
namespace {

// The XDG Base Directory Specification gives this place.
std::optional<std::filesystem::path> folder_of_own_runs() {
  for (const auto& [variable, below] : {std::pair("XDG_STATE_HOME", ""), {"HOME", ".local/state"}}) {
    const char* base = std::getenv(variable);
    if (base != nullptr && *base == '/') return std::filesystem::path(base) / below / "croupier/runs";
  }
  return std::nullopt;
}

// The sizes at its start keep one record from being the start of another.
std::string record_of(const std::filesystem::path& folder, const std::string& tournament) {
  return fmt::format("{} {}\n{}\n{}", folder.string().size(), tournament.size(), folder.string(), tournament);
}

std::string name_of_record(const std::string& record) { return in_hex(detail::hash_text(record)); }

}  // namespace

void remember_as_own(const std::filesystem::path& folder, const std::string& tournament) {
  const std::optional<std::filesystem::path> runs = folder_of_own_runs();
  if (!runs || is_own(folder, tournament)) return;
  const std::string record = record_of(folder, tournament);
  try {
    std::filesystem::create_directories(*runs);
    std::filesystem::permissions(*runs, std::filesystem::perms::owner_all);  // A bot's `env` may be secret.
    write_file(*runs / name_of_record(record), record);
  } catch (const std::runtime_error&) {
    return;
  }
}

bool is_own(const std::filesystem::path& folder, const std::string& tournament) {
  const std::optional<std::filesystem::path> runs = folder_of_own_runs();
  const std::string record = record_of(folder, tournament);
  return runs && file_starts_with(*runs / name_of_record(record), record);
}

}  // namespace croupier
