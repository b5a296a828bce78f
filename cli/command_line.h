// The command line: which words and flags there are, and what each error exits with.
#pragma once

namespace croupier::cli {

// Returns the exit status.
int run_command_line(int argc, char** argv);

}  // namespace croupier::cli
