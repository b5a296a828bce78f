// The command line: which words and flags there are, and what each error exits with.
#pragma once

#include "croupier/api/catalog.h"

namespace croupier::cli {

// Returns the exit status.
int run_command_line(int argc, char** argv, const Registry& registry = built_ins());

}  // namespace croupier::cli
