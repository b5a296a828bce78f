// Runs programs, and measures what they take.
#pragma once

#include <string>
#include <vector>

namespace croupier::bench {

using Command = std::vector<std::string>;

struct Usage {
  double seconds = 0;  // Wall time.
  std::string output;
};

// Starts them all at once. The time is their mean. Throws if one fails.
Usage run_together(const std::vector<Command>& commands);

}  // namespace croupier::bench
