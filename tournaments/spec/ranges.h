// The values that a sweep's {from, to, step} stands for.
#pragma once

#include "croupier/framework/value.h"

namespace croupier {

// Throws InputError.
Value::List expand_range(const Value& range);

}  // namespace croupier
