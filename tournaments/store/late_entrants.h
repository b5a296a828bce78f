// Resuming a run with agents appended to its tournament, so that only their matches are left to play.
#pragma once

#include <filesystem>
#include <string>

#include "croupier/framework/error.h"
#include "croupier/tournaments/store/checkpoint.h"

namespace croupier {

// Turns a checkpoint of `earlier` into one of `spec`, which has the same agents and then some more. Throws
// InputError unless the run will end exactly as a fresh one of `spec` would.
void admit_late_entrants(Checkpoint& checkpoint, const Spec& earlier, const Spec& spec,
                         const std::filesystem::path& path);

InputError refusal_of_late_entrants(const std::filesystem::path& path, const std::string& reason);

}  // namespace croupier
