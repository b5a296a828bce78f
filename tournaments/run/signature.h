// A fingerprint of how games are played, which tells whether stored game ids still mean the same games.
#pragma once

#include <string>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Hashes a few probe games: under the rules of the first few variants with random choices, and with each of
// the tournament's agent types. It depends on neither `seed` nor `games`, and starts no bot.
std::string behavior_signature(const Spec& spec);

}  // namespace croupier
