// The part of a run's summary that says why: the mix, the seats and the splits.
#pragma once

#include <string>

#include "croupier/tournaments/results/results.h"

namespace croupier {

std::string reason_tables(const Results& results, const VariantResult& variant);

}  // namespace croupier
