// A JSON Schema (draft 7) for tournament files, made from the declared keys and options.
#pragma once

#include "croupier/framework/value.h"

namespace croupier {

class Registry;

// It knows the standard spelling of names only, and checks each value alone. The reader has the last word.
Value editor_schema(const Registry& registry);

}  // namespace croupier
