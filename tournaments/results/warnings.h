// What a reader of results must not miss. Every command and page takes its warnings from here.
#pragma once

#include <string>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// Whether an earlier version stored these results, and marked an interval in them as too narrow.
bool has_outdated_intervals(const Results& results);
constexpr const char* kOutdatedIntervals =
    "An earlier version gave intervals that are too narrow for rare events. To compute them again, run the "
    "tournament with --resume.";

// These concern the whole run: it was interrupted, its intervals are outdated, or agents were disqualified.
std::vector<std::string> warnings(const Results& results);

// These concern its variants: odd rules, unfinished games, forfeits, and verdicts that go in a circle.
std::vector<std::string> variant_warnings(const Results& results);

}  // namespace croupier
