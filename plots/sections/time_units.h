// Games last from milliseconds to hours, and results hold their durations in seconds.
#pragma once

#include "croupier/tournaments/results/results.h"

namespace croupier::plots {

// Puts every variant's `duration`, and its change, in the one unit that suits them best.
void choose_unit_of_duration(Results& results);

}  // namespace croupier::plots
