// A fingerprint of how games are played, which tells whether stored game ids still mean the same games.
#pragma once

#include <string>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Of a run that was begun by one program and resumed by another that plays differently. No program has it.
constexpr const char* kMixedSignature = "mixed";

// Hashes probe games: under the rules of the first few variants with random choices, and with the first few
// distinct agents. It depends on neither `seed` nor `games`, and starts no bot.
std::string behavior_signature(const Spec& spec);

}  // namespace croupier
