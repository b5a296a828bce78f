// The figures that say why agents rank as they do: the seats, the splits and the mix.
#pragma once

#include <vector>

#include "croupier/tournaments/stats/judge.h"

namespace croupier {

// Each takes a result that has its standings and its pairs.
void add_seats(const Variant& variant, const Judge& judge, const VariantTally& tally, VariantResult& result);
void add_splits(const Variant& variant, const Judge& judge, const VariantTally& tally, VariantResult& result);
void add_mix(const Variant& variant, const Judge& judge, double alpha, VariantResult& result);

// The mix is worked out again for each resampling, at a cost that grows with the cube of the agents.
constexpr int kMostAgentsInMix = 64;

// The Nash equilibrium of greatest entropy, where `lead(a, b)` is what a gains from b, and is
// `-lead(b, a)`.
std::vector<double> nash_mix(int agents, const std::function<double(int, int)>& lead);

}  // namespace croupier
