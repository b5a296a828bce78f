// Reads the checkpoints that croupier 0.1 wrote.
#pragma once

#include <string_view>

#include "croupier/tournaments/store/checkpoint.h"

namespace croupier {

// `content` is what follows the version byte. Throws DamagedData.
Checkpoint unpack_checkpoint_version1(std::string_view content);

}  // namespace croupier
