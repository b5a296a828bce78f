// Writing a stored run's games in a format that other tools read.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "croupier/api/replay.h"
#include "croupier/api/run.h"

namespace croupier {

struct ExportOptions {
  std::string format = "phh";  // Poker Hand History, for hold'em, is the only one.
  Trust trust = Trust::kOwnFolders;
  RunOptions run{};  // Only its `stop` and `on_progress` are used.
};

// Plays the games of a results folder again, writes their hands to `out`, and returns how many there are.
// Throws InputError where `StoredGame` would, and if the games do not come out as they were played. Whatever
// it throws, `out` stays as it was.
std::int64_t export_hands(const std::filesystem::path& folder, const std::filesystem::path& out,
                          const ExportOptions& options = {}, Registry registry = built_ins());

}  // namespace croupier
