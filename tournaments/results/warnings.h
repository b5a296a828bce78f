// What a reader of results must not miss. Every command and page takes its warnings from here.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// These concern the whole run: it was interrupted, or agents were disqualified.
std::vector<std::string> warnings(const Results& results);

// These concern its variants: odd rules, unfinished games, forfeits, unreliable figures, and verdicts that go
// in a circle.
std::vector<std::string> variant_warnings(const Results& results);

}  // namespace croupier
