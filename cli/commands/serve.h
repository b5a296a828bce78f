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

// It prints "<subject> is at <address>" once it listens.
inline web::Host announced_host(std::uint16_t port, std::function<std::string()> subject) {
  return {port, [subject = std::move(subject)](const std::string& address) {
            say(subject() + " is at " + address + "\nOpen that in a browser. Ctrl-C stops it.");
            std::fflush(stdout);
          }};
}

inline Exit serve(web::Host& host, web::Attraction& attraction) {
  host.serve(attraction, *catch_interruptions());
  return Exit::kInterrupted;
}

}  // namespace croupier::cli
