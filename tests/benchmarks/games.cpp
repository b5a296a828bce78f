// Games a second on one thread.
#include <fmt/core.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {

void bench_games(Workbench& bench) {
  fmt::print("Games a second on one thread\n");
  const std::vector<double> rates = interleave({
      bench.yardstick("uno"),
      bench.rate_of("{game: uno, games: 500000, agents: [greedy, random]}", 500'000),
  });
  print_rate("UNO, greedy against random", rates[1], "the UNO yardstick", rates[0]);
}

}  // namespace croupier::bench
