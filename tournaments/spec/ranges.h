// The values that a sweep's {from, to, step} stands for.
#pragma once

#include <string>

#include "croupier/framework/value.h"

namespace croupier {

// Both throw InputError.
Value::List expand_range(const Value& range);
void check_variant_count(double count, const std::string& place);

}  // namespace croupier
