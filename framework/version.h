// The program's version.
#pragma once

#include <string_view>

namespace croupier {

std::string_view version();

}  // namespace croupier
