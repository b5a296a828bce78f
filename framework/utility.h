// How well a seat did in a game that is over, by each of the measures.
#pragma once

#include <cstdint>

#include "croupier/framework/any_game.h"

namespace croupier {

// Gives twice the place of the seat or its team. Those that tie share the mean of their places, so the double
// is whole. The winners come first, and those that forfeited come last.
PerSeat<std::int64_t> doubled_places(const AnyGame& game, const AnyTable& table);

// Higher is always better. It is the seat's share among the winning seats, its score in steps, or its place,
// and it is negated where lower is better.
double utility(Measure measure, const AnyGame& game, const AnyTable& table, Seat seat);

}  // namespace croupier
