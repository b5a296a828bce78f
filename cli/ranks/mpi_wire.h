// Messages between the ranks of an MPI job. Nothing else in croupier knows MPI.
#pragma once

#include <memory>

#include "croupier/api/remote.h"

namespace croupier::cli {

// Returns null unless a launcher such as mpirun started this process and others. Throws InputError if they
// cannot reach each other, or if this program was built without MPI.
std::unique_ptr<remote::Wire> connect_ranks();

}  // namespace croupier::cli
