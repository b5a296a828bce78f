// Every rank of an MPI job but rank 0: it plays what it is sent.
// It never reads the tournament file or writes results.
#pragma once

#include "croupier/cli/ranks/wire.h"

namespace croupier {

class Registry;

namespace cli {

// Returns when rank 0 says so. Errors go to rank 0.
void help_rank_zero(Wire& wire, int threads, Registry& registry);

}  // namespace cli
}  // namespace croupier
