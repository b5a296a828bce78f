// Writes a tournament as the text of a YAML file.
#pragma once

#include <string>

#include "croupier/framework/value.h"

namespace croupier {

// Each key gets a line, and so does each rule, agent or variant under it.
std::string to_yaml(const Value& tournament);

}  // namespace croupier
