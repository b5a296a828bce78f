// The program's version.
#pragma once

#include <string_view>

namespace croupier {

std::string_view version();

namespace detail {

// A hash of the headers that plugins are compiled against. The build generates this function.
std::string_view headers_hash();

}  // namespace detail

}  // namespace croupier
