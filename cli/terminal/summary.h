// Prints a tournament's results.
#pragma once

#include "croupier/tournaments/results/results.h"

namespace croupier::cli {

// The answer, and then the tables that it rests on.
void print_summary(const Results& results);

// Unfinished games, forfeits and the like, on stderr.
void print_warnings(const Results& results);

}  // namespace croupier::cli
