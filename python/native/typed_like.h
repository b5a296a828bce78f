// Gives the items of a list or a map in a tournament file the types that Python code expects.
#pragma once

#include "croupier/framework/value.h"

namespace croupier::python {

// A file's scalars are all text. Each takes the type that the example's items share, and where they show
// none, it is a number or a flag if it reads as one.
// Throws InputError.
Value typed_like(const Value& example, const Value& written);

}  // namespace croupier::python
