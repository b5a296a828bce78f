// The Python package, beside the native program, a bot, and other tools' environments.
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

constexpr const char* kOurs = "benchmarks/python_speed.py";

std::function<double()> games_of(const Workbench& bench, const std::string& name) {
  return [&bench, name] { return bench.run_script(kOurs, name).first; };
}

}  // namespace

void bench_python(Workbench& bench) {
  if (!bench.others().python) return;
  fmt::print("Python at UNO, on one thread\n");
  const auto steps_of = [&](const char* script, const char* name) {
    return [=, &bench] { return bench.run_script(script, name).second; };
  };
  const std::vector<double> rates = interleave({
      bench.rate_of("{game: uno, games: 500000, agents: [greedy, random]}", 500'000),
      games_of(bench, "vector"),
      games_of(bench, "policy"),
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

void bench_python_games(Workbench& bench) {
  if (!bench.others().python) return;
  fmt::print("Games in Python, a second\n");
  for (const std::string agent : {"random", "equilibrium"}) {
    const std::string native =
        fmt::format("{{plugins: ['{}'], game: kuhn, games: 1e7, agents: [{}]}}", KUHN_PLUGIN, agent);
    const std::vector<double> rates =
        interleave({games_of(bench, "kuhn_" + agent), bench.rate_of(native, 1e7)});
    print_rate("Kuhn poker, with " + agent, rates[0], "C++", rates[1]);
  }
  const std::vector<double> rates =
      interleave({games_of(bench, "hearts_on_two"), games_of(bench, "hearts_on_one")});
  print_rate("Hearts on two cores", rates[0], "one core", rates[1]);

  fmt::print("Peak memory of the largest process, on two cores\n");
  for (const char* games : {"3000", "30000"}) {
    Command command = bench.run_command(fmt::format("{{plugins: ['{}/tutorials/python_games/hearts.py'], "
                                                    "game: hearts, games: {}, agents: [random]}}",
                                                    CROUPIER_SOURCE, games),
                                        2);
    command.front() = std::filesystem::path(*bench.others().python).replace_filename("croupier");
    print_cost(fmt::format("{} games of Hearts", games), command);
  }
}

}  // namespace croupier::bench
