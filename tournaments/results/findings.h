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

// How long it was trained and against whom, and whether it was still getting better.
std::string describe_preparation(const Results& results, const Prepared& prepared);

// Why the matches ended, if any ended early under `stop`. Otherwise empty.
std::string endings(const VariantResult& variant);

// "2.5% unfinished", to stand beside a length. Empty if every game finished.
std::string unfinished_share(const VariantResult& variant);

// Whether an earlier version stored these results, and marked an interval in them as too narrow.
bool has_outdated_intervals(const Results& results);
constexpr const char* kOutdatedIntervals =
    "An earlier version gave intervals that are too narrow for rare events. To compute them again, run the "
    "tournament with --resume.";

// These concern the whole run: it was interrupted, its intervals are outdated, or agents were disqualified.
std::vector<std::string> warnings(const Results& results);

// These concern its variants: odd rules, unfinished games, forfeits, and verdicts that go in a circle.
std::vector<std::string> variant_warnings(const Results& results);

// Whether one agent fills the table under several variants. The answer then says which is fairest.
bool is_about_seats(const Results& results);

}  // namespace croupier
