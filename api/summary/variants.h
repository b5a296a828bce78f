// Tables of how variants differ from the first.
#pragma once

#include <string>

#include "croupier/tournaments/results/results.h"

namespace croupier {

std::string variant_tables(const Results& results);

}  // namespace croupier
