// Gives the items of a list or a map in a tournament file the types and the keys that Python code expects.
#pragma once

#include "croupier/framework/value.h"

namespace croupier::python {

// A file's scalars are all text. Each takes the type that the example's items share, and where they show
// none, it is a number or a flag if it reads as one.
// Throws InputError.
Value typed_like(const Value& example, const Value& written);

// Spells each key as the example does, at any depth. Throws InputError for a key that the example lacks,
// unless its map is empty. An item of a list may have the keys of any of the example's items.
Value keyed_like(const Value& example, Value written);

}  // namespace croupier::python
