// Reads YAML, or JSON, as a Value. Every single value is read as text, and knows its place in the file.
#pragma once

#include <string>
#include <string_view>

#include "croupier/framework/value.h"

namespace croupier {

// Expands aliases and merge keys. `name` is what places and errors call the file. Throws InputError.
Value parse_yaml(const std::string& name, std::string_view bytes);

// Does the same for a piece of a command line. All of its values get the place `place`.
Value parse_yaml_argument(const std::string& place, std::string_view text);

}  // namespace croupier
