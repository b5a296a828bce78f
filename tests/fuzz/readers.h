// Each of croupier's readers, as a function of untrusted bytes.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace croupier::fuzz {

// It returns if the input is refused properly, or is read and then works. Anything that it throws is a fault.
using Reader = void (*)(std::string_view input);

const std::map<std::string, Reader>& readers();

}  // namespace croupier::fuzz
