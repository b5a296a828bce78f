// Values as JSON.
#pragma once

#include <string>
#include <string_view>

#include "croupier/framework/value.h"

namespace croupier {

// On one line, or indented.
std::string to_json(const Value& value, bool indented = false);

// Throws InputError at `place`.
Value parse_json(const std::string& place, std::string_view text);

}  // namespace croupier
