// Turns Ctrl-C and SIGTERM into a request to stop, which an operation can honor in good order.
#pragma once

#include "croupier/framework/stop.h"

namespace croupier::cli {

// From this call on, either signal raises the flag that it returns. A second Ctrl-C kills the program as
// usual.
const StopFlag* catch_interruptions();

}  // namespace croupier::cli
