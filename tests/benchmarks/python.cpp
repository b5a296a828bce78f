// The Python package at UNO, beside the native program, a bot, and other tools' environments.
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {

void bench_python(Workbench& bench) {
  if (!bench.others().python) return;
  fmt::print("Python at UNO, on one thread\n");
  constexpr const char* kOurs = "benchmarks/python_speed.py";
  const auto games_of = [&](const char* name) {
    return [&, name] { return bench.run_script(kOurs, name).first; };
  };
  const auto steps_of = [&](const char* script, const char* name) {
    return [=, &bench] { return bench.run_script(script, name).second; };
  };
  const std::vector<double> rates = interleave({
      bench.rate_of("{game: uno, games: 500000, agents: [greedy, random]}", 500'000),
      games_of("vector"),
      games_of("policy"),
      bot_rate(bench),
      steps_of(kOurs, "agent"),
      steps_of(kOurs, "vector"),
      steps_of(kOurs, "single"),
      steps_of(kPeers, "rlcard_steps"),
      steps_of(kPeers, "open_spiel_steps"),
  });
  print_rate("1,024 tables, games a second", rates[1], "the native run", rates[0]);
  print_rate("a policy, games a second", rates[2], "the native run", rates[0]);
  print_rate("an agent, decisions a second", rates[4], "bot.py", rates[3]);
  print_rate("1,024 tables, steps a second", rates[5], "RLCard", rates[7]);
  print_rate("1,024 tables, steps a second", rates[5], "OpenSpiel's Crazy Eights", rates[8]);
  print_rate("one table, steps a second", rates[6], "RLCard", rates[7]);
}

}  // namespace croupier::bench
