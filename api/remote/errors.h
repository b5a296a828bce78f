// Carries an error from the rank where it happened to rank 0, with its type.
#pragma once

#include <exception>
#include <string>

#include "croupier/api/remote.h"

namespace croupier::remote {

std::string encode_error(const std::exception_ptr& error);
[[noreturn]] void throw_decoded(const Message& message);

}  // namespace croupier::remote
