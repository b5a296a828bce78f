// Single values as people write them. Each reader throws an InputError that says how to write the value.
#pragma once

#include <cstdint>
#include <string>

#include "croupier/framework/duration.h"
#include "croupier/framework/value.h"

namespace croupier {

bool read_flag(const Value& value);             // true, yes, on; false, no, off.
std::int64_t read_integer(const Value& value);  // 10000, 10,000, 10_000, 1e4. 010 is ten.
double read_number(const Value& value);         // 0.05, 5%, 5e-2.
Duration read_duration(const Value& value);     // 250ms, 1.5 s, 2min, 0.

// What `read_duration` reads back exactly: "250ms".
std::string show_duration(Duration duration);

// Whether the user wrote "no value": nothing, `none` or `unlimited`.
bool is_none(const Value& value);

}  // namespace croupier
