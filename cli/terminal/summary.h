// Prints a tournament's results.
#pragma once

#include "croupier/tournaments/results/results.h"

namespace croupier::cli {

// The answer, and then the tables that it rests on.
void print_summary(const Results& results);

// Those that are met on stdout, unless `quiet`, and the others on stderr. Returns whether all are met.
bool print_expectations(const Results& results, bool quiet);

// Unfinished games, forfeits and the like, on stderr.
void print_warnings(const Results& results);

}  // namespace croupier::cli
