// How a run grows with threads, games, agents and variants.
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {

void compare_threads(Workbench& bench, const std::string& name, const std::string& yaml, double games) {
  const std::vector<double> rates = interleave({
      bench.rate_of(yaml, games, 2),
      [&] {
        return 2 * games / run_together({bench.run_command(yaml, 1), bench.run_command(yaml, 1)}).seconds;
      },
  });
  print_rate(name, rates[0], "two processes", rates[1]);
}

void bench_threads(Workbench& bench) {
  fmt::print("Games a second on two threads\n");
  compare_threads(bench, "a single match", "{game: uno, games: 1e6, agents: [greedy, random]}", 1e6);

  compare_threads(bench, "4,950 matches of 200 games", field_of(100, 200), 4950 * 200);

  // With 20 iterations the search makes a game about two hundred times slower.
  compare_threads(bench, "with one very slow agent",
                  "{game: uno, games: 400, agents: [greedy, random, {type: ismcts, params: {iterations: "
                  "20}}, {name: B, type: greedy}]}",
                  6 * 400);
}

void bench_memory(Workbench& bench) {
  fmt::print("Peak memory on two threads\n");
  for (const char* games : {"1e5", "1e7"}) {
    print_cost(
        fmt::format("{} games of UNO", games),
        bench.run_command(fmt::format("{{game: uno, games: {}, agents: [greedy, random]}}", games), 2));
  }
}

void bench_size(Workbench& bench) {
  fmt::print("Large tournaments on two threads\n");
  const std::string sweep =
      "{game: uno, games: 1000, agents: [greedy, random], sweep: "
      "{agents.greedy.params.attack: {from: 1, to: 40}, rules.hand_size: {from: 1, to: 25}}}";
  for (const auto& [name, yaml] : {std::pair{"200 agents", field_of(200, 100)}, {"1,000 variants", sweep}}) {
    const Command run = bench.run_command(yaml, 2);
    print_cost(fmt::format("{}: check", name), {run[0], "check", run[2]});
    print_cost(fmt::format("{}: run", name), run);
    print_cost(fmt::format("{}: report", name), {run[0], "report", folder_of(run)});
  }
}

}  // namespace croupier::bench
