// The places in which a game's seats, or its teams, finished.
#pragma once

#include <cstdint>

#include "croupier/framework/driver.h"

namespace croupier {

// Gives twice the place of each position, by the first seat of that position. Those that tie share the mean
// of their places, so the double is whole. The winners come first, and a position that forfeited comes last.
PerSeat<std::int64_t> doubled_places(const AnyGame& game, const AnyTable& table,
                                     const std::optional<Fault>& fault);

}  // namespace croupier
