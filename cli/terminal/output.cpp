#include "croupier/cli/terminal/output.h"

#include <cstdio>

#include "croupier/tournaments/support/text.h"

namespace croupier::cli {

void say(std::string_view line) { std::fputs((printable(line) + "\n").c_str(), stdout); }

void warn(std::string_view line) {
  std::fflush(stdout);
  std::fputs((printable(line) + "\n").c_str(), stderr);
}

}  // namespace croupier::cli
