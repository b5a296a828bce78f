// How a run grows with threads and with games.
#include <fmt/core.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

// Each of the two processes plays the whole tournament, so both sides have the same fixed costs for each
// game.
void compare_threads(Workbench& bench, const std::string& name, const std::string& yaml, double games) {
  const std::vector<double> rates = interleave({
      bench.rate_of(yaml, games, 2),
      [&] {
        return 2 * games / run_together({bench.run_command(yaml, 1), bench.run_command(yaml, 1)}).seconds;
      },
  });
  print_rate(name, rates[0], "two processes", rates[1]);
}

}  // namespace

void bench_threads(Workbench& bench) {
  fmt::print("Games a second on two threads\n");
  compare_threads(bench, "a single match", "{game: uno, games: 1e6, agents: [greedy, random]}", 1e6);

  std::string field = "game: uno\ngames: 200\nagents:\n";
  for (int i = 0; i < 100; ++i)
    field += fmt::format("  - {{name: a{0}, type: greedy, params: {{attack: {0}}}}}\n", i);
  compare_threads(bench, "4,950 matches of 200 games", field, 4950 * 200);

  // With 20 iterations the search makes a game about two hundred times slower.
  compare_threads(bench, "with one very slow agent",
                  "{game: uno, games: 400, agents: [greedy, random, {type: ismcts, params: {iterations: "
                  "20}}, {name: B, type: greedy}]}",
                  6 * 400);
}

void bench_memory(Workbench& bench) {
  fmt::print("Peak memory on two threads\n");
  for (const char* games : {"1e5", "1e7"}) {
    Command command =
        bench.run_command(fmt::format("{{game: uno, games: {}, agents: [greedy, random]}}", games), 2);
    // Through GNU time, because a child's peak starts at the size of its parent, and this program is large.
    command.insert(command.begin(), {"time", "--format=%M", "--output=/dev/stdout"});
    fmt::print("  {:<40}{:>9.1f} MB\n", fmt::format("{} games of UNO", games),
               std::stod(run_together({command}).output) / 1024);
  }
}

}  // namespace croupier::bench
