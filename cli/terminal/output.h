// Writing to the terminal. Users' text can never carry an escape sequence there.
#pragma once

#include <string_view>

namespace croupier::cli {

// A line of results, on stdout.
void say(std::string_view line = {});

// A warning or an error, on stderr.
void warn(std::string_view line);

}  // namespace croupier::cli
