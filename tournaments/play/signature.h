// A fingerprint of how games are played, which tells whether stored game ids still mean the same games.
#pragma once

#include <string>

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// The signature of a run that one program began, and another that plays differently resumed.
constexpr const char* kMixedSignature = "mixed";

// Hashes probe games: under the rules of the first few variants with random choices, and with the first few
// distinct agents. It depends on neither `seed` nor `games`, and leaves out bots and prepared agents, which
// are known by their files. Throws Stopped.
std::string behavior_signature(const Spec& spec, const StopFlag* stop = nullptr);

}  // namespace croupier
