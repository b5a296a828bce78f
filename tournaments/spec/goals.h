// What a tournament file wants to find out: the keys `stop`, `expect` and `tune`.
#pragma once

#include "croupier/tournaments/spec/spec.h"

namespace croupier {

// Reads them into a Spec that has its variants, and adds them to `spec.filled`. Throws InputError.
void read_goals(const Value& document, Spec& spec);

// A number from a tuned parameter's range, as that parameter takes it.
Value parameter_value(const Tuning::Parameter& parameter, double number);

}  // namespace croupier
