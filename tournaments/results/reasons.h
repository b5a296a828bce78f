// The seats, the splits and the mix in plain sentences, for the terminal and the report alike.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// Whether seats are proven to differ, and by how much. It is empty if they cannot be compared.
std::string fairness(const Results& results, const VariantResult& variant);

// The same over all variants, with the one whose seats are closest to even.
std::string fairness(const Results& results);

constexpr const char* kSplitsShowNoCause = "A split shows what goes with winning, and not what causes it.";

// The rows of the agent's split, the best first.
std::vector<SplitRow> ranked_rows(const Results& results, const Standing& standing, const std::string& split);

// What the mix says that the standings do not. It is empty unless it is proven not to be their leader alone.
std::string news_of_mix(const VariantResult& variant);

// `against_mix`, in the same terms as the verdicts on pairs.
std::string show_against_mix(const Results& results, const VariantResult& variant, const MixRow& row);

}  // namespace croupier
