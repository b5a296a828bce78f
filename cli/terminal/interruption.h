// Ctrl-C and SIGTERM as a request to stop, which a run can honor in good order.
#pragma once

namespace croupier::cli {

// A second Ctrl-C kills the program as usual.
void catch_interruptions();
bool interrupted();

}  // namespace croupier::cli
