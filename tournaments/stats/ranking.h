// Puts standings in order, and gives them their ranks.
#pragma once

#include <functional>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// Sorts by `level`, the highest first, and keeps the order of equals, which share a rank. An agent that has
// played no game comes last, and gets no rank.
void rank_by(std::vector<Standing>& standings, const std::function<double(const Standing&)>& level);

// Ranks agents that met different opponents, whose averages therefore cannot be compared. Win rates give way
// to the ratings. Any other measure gives way to the levels that best fit the differences of the pairs.
void adjust_ranks(VariantResult& variant, Measure measure, bool lower_is_better);

}  // namespace croupier
