// Prints how variants differ from the first.
#pragma once

#include "croupier/tournaments/results/results.h"

namespace croupier::cli {

void print_comparison(const Results& results);

}  // namespace croupier::cli
