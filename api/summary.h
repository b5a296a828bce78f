// Results as the commands print them. The wording may change from one version to the next.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/comparison.h"
#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/results/tuned.h"

namespace croupier {

// The answer, and then the tables that it rests on. Each line ends with a newline.
std::string summary(const Results& stored);
std::string summary(const Tuned& tuned);
std::string summary(const Comparison& comparison);

// What a reader of those figures must not miss, such as unfinished games and forfeits. Show these with them.
std::vector<std::string> cautions(const Results& results);

// A sentence on whether one of the results' expectations was proven.
std::string verdict(const Results& results, const ExpectationResult& expectation);

}  // namespace croupier
