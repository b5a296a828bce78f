// YAML as a Value. Every single value is read as text, and knows its place.
#pragma once

#include <string>
#include <string_view>

#include "croupier/framework/value.h"

namespace croupier {

// Expands aliases and merge keys. `name` stands in places and errors. Throws InputError.
Value parse_yaml(const std::string& name, std::string_view bytes);

// The same for a piece of a command line, all of whose values get `place`.
Value parse_yaml_argument(const std::string& place, std::string_view text);

}  // namespace croupier
