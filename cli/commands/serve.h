// Showing a table in the browser, for `play` and `replay --web`.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>

#include "croupier/cli/commands/commands.h"
#include "croupier/cli/terminal/interruption.h"
#include "croupier/cli/terminal/output.h"
#include "croupier/web/host.h"

namespace croupier::cli {

// Prints "<subject> is at <address>", and serves the page until Ctrl-C.
inline Exit serve(web::Attraction& attraction, std::uint16_t port, const std::string& subject) {
  web::host(attraction, port, *catch_interruptions(), [&](const std::string& address) {
    say(subject + " is at " + address + "\nOpen that in a browser. Ctrl-C stops it.");
    std::fflush(stdout);
  });
  return Exit::kInterrupted;
}

}  // namespace croupier::cli
