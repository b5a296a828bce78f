// Writing to the terminal. Users' text can never carry an escape sequence there.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace croupier::cli {

// A line of results, on stdout.
void say(std::string_view line);

// Whole lines of results, each with its newline, on stdout.
void print(std::string_view lines);

// A warning or an error, on stderr.
void warn(std::string_view line);

// Each caution as a warning.
void warn_of(const std::vector<std::string>& cautions);

}  // namespace croupier::cli
