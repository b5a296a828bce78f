// A game's events as lines of text.
#pragma once

#include <string>
#include <vector>

#include "croupier/framework/trace.h"

namespace croupier {

// `agents` has a name for each seat.
std::string story_line(const TraceEntry& entry, const std::vector<std::string>& agents);

}  // namespace croupier
