#include "croupier/cli/terminal/output.h"

#include <cstdio>

#include "croupier/framework/text.h"

namespace croupier::cli {

void say(std::string_view line) { std::fputs((printable(line) + "\n").c_str(), stdout); }

void print(std::string_view lines) { std::fputs(printable(lines).c_str(), stdout); }

void warn(std::string_view line) {
  std::fflush(stdout);
  std::fputs((printable(line) + "\n").c_str(), stderr);
}

void warn_of(const std::vector<std::string>& cautions) {
  for (const std::string& caution : cautions) warn("warning: " + caution);
}

}  // namespace croupier::cli
