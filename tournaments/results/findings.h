// Results in plain sentences, for the terminal and the report alike.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// The answer for one variant: "Greedy beats random by 25.1 ± 0.6 points of win rate."
std::string answer(const Results& results, const VariantResult& variant);

// The answer for the whole tournament. With several variants, it tells how they differ.
std::string answer(const Results& results);

// One pair's verdict, or what it would take to reach one.
std::string verdict(const Results& results, const VariantResult& variant, const Pair& pair);

// Explains the order of standings whose `ranks_adjusted` is set.
std::string adjusted_ranks_note(const Results& results);

// Why the matches ended, if any ended early under `stop`. Otherwise empty.
std::string endings(const VariantResult& variant);

// "2.5% unfinished", to stand beside a length. Empty if every game finished.
std::string unfinished_share(const VariantResult& variant);

}  // namespace croupier
