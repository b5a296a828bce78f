// Single values as people write them. Each reader throws an InputError that says how to write the value.
#pragma once

#include <cstdint>
#include <string>

#include "croupier/framework/duration.h"
#include "croupier/framework/value.h"

namespace croupier {

bool read_flag(const Value& value);             // Accepts true, yes and on, or false, no and off.
std::int64_t read_integer(const Value& value);  // Such as 10000, 10,000, 10_000 or 1e4. 010 means ten.
double read_number(const Value& value);         // Such as 0.05, 5% or 5e-2.
Duration read_duration(const Value& value);     // Such as 250ms, 1.5 s, 2min or 0.

// Writes a duration, such as "250ms", in a form that `read_duration` reads back exactly.
std::string show_duration(Duration duration);

// Whether the user wrote "no value": nothing, `none` or `unlimited`.
bool is_none(const Value& value);

}  // namespace croupier
