// A tournament as the text of a file.
#pragma once

#include <string>

#include "croupier/framework/value.h"

namespace croupier {

// A line for each key, and under it a line for each rule, agent or variant.
std::string to_yaml(const Value& tournament);

}  // namespace croupier
