// Single values as people write them. Each reader throws an InputError that says how to write the value.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "croupier/framework/duration.h"
#include "croupier/framework/value.h"

namespace croupier {

bool read_flag(const Value& value);             // Accepts true, yes and on, or false, no and off.
std::int64_t read_integer(const Value& value);  // Such as 10000, 10,000, 10_000 or 1e4. 010 means ten.
double read_number(const Value& value);         // Such as 0.05, 5% or 5e-2.
Duration read_duration(const Value& value);     // Such as 250ms, 1.5 s, 2min or 0.

// The size in bytes of 256MB or 1.5 GB. A KB has 1,024 bytes, and so on.
std::int64_t read_bytes(const Value& value);
std::string show_bytes(std::int64_t bytes);  // In a form that `read_bytes` reads back exactly.

// Splits 8.5cm into 8.5 and "cm". The unit is in lower case, and may be empty.
std::pair<double, std::string> read_quantity(const Value& value);

// Writes a duration, such as "250ms", in a form that `read_duration` reads back exactly.
std::string show_duration(Duration duration);

// Whether the user wrote "no value": nothing, `none` or `unlimited`.
bool is_none(const Value& value);

}  // namespace croupier
