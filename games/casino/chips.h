// The money of the games that are played against the house.
#pragma once

#include <cstdint>

namespace croupier::casino {

// Amounts are counted in hundredths of a chip.
using Cents = std::int64_t;
constexpr Cents kChip = 100;

constexpr double in_chips(Cents cents) { return static_cast<double>(cents) / kChip; }

}  // namespace croupier::casino
