// Finds out from a few hundred random games whether a game's tree can be listed.
#pragma once

#include <cstdint>

#include "croupier/theory/walk.h"

namespace croupier::theory {

// The games of a tree are all the ways in which the draws and choices can fall.
constexpr std::int64_t kMostGames = 10'000'000;

// Returns about how many games the tree has. Throws Unsolvable if that is too many, if a game does not repeat
// or end, if time decides it, or if its chance cannot be listed.
std::int64_t probe(const Subject& subject, const StopFlag* stop = nullptr);

}  // namespace croupier::theory
