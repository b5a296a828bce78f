// All that a run needs in order to go on, and the file that holds it. docs/long-runs.md describes the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/framework/error.h"
#include "croupier/tournaments/store/record_files.h"

namespace croupier {

struct Checkpoint {
  struct Disqualified {
    int entrant = 0;
    std::string cause;
  };

  bool finished = false;
  std::string tournament;  // As JSON, with every default filled in.
  std::string signature;
  std::vector<Disqualified> disqualified;  // In the order of the file.
  RecordFiles::Sizes record_sizes{};
  Ledger ledger;
};

std::string encode(const Checkpoint& checkpoint);

// These two read every released version. They throw InputError if the file is damaged, or if it belongs to
// a different tournament. Two differences are allowed: `now` may have more `games`, and more agents at the
// end of its list.
Checkpoint decode_checkpoint(const std::filesystem::path& path, std::string_view bytes, const Spec& now);
Checkpoint read_checkpoint(const std::filesystem::path& path, const Spec& now);

// A damaged file counts as unfinished.
bool is_of_finished_run(const std::filesystem::path& path);

// Reads what follows the version byte in a checkpoint of croupier 0.1. Throws DamagedData.
Checkpoint unpack_checkpoint_version1(std::string_view content);

// Turns a checkpoint of `earlier` into one of `spec`, which has the same agents and then some more. Throws
// InputError unless the run will end exactly as a fresh one of `spec` would.
void admit_late_entrants(Checkpoint& checkpoint, const Spec& earlier, const Spec& spec,
                         const std::filesystem::path& path);

InputError refusal_of_late_entrants(const std::filesystem::path& path, const std::string& reason);

}  // namespace croupier
