// All that a run needs in order to go on.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "croupier/tournaments/run/record_files.h"

namespace croupier {

struct Checkpoint {
  bool finished = false;
  std::string signature;
  std::map<int, std::string> disqualified;  // By entrant, with the cause.
  RecordFiles::Sizes record_sizes;
  Ledger ledger;
};

std::string encode(const Checkpoint& checkpoint, const Spec& spec);

// Both throw InputError if the file is damaged, or is of another tournament.
// Only `games` may differ, by being larger.
Checkpoint decode_checkpoint(const std::filesystem::path& path, std::string_view bytes, const Spec& spec);
Checkpoint read_checkpoint(const std::filesystem::path& path, const Spec& spec);

// False too if the file is damaged.
bool is_of_finished_run(const std::filesystem::path& path);

}  // namespace croupier
