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
      steps_of(kOurs, "self_play"),
      games_of(bench, "hearts_one_field"),
      games_of(bench, "hearts_random"),
  });
  print_rate("1,024 tables, games a second", rates[1], "the native run", rates[0]);
  print_rate("a policy, games a second", rates[2], "the native run", rates[0]);
  print_rate("an agent, decisions a second", rates[4], "bot.py", rates[3]);
  print_rate("1,024 tables, steps a second", rates[5], "RLCard", rates[7]);
  print_rate("1,024 tables, steps a second", rates[5], "OpenSpiel's Crazy Eights", rates[8]);
  print_rate("one table, steps a second", rates[6], "RLCard", rates[7]);
  print_rate("self-play, steps a second", rates[9], "1,024 tables against greedy", rates[5]);
  print_rate("Hearts, an agent that reads one field", rates[10], "the built-in random", rates[11]);
  if (!bench.others().program) return;

  fmt::print("Games a second in Python, beside the other commit's package\n");
  const std::string checkout = std::filesystem::path(*bench.others().program).parent_path().parent_path();
  for (const char* way : {"hearts_on_one", "agent", "vector"}) {
    const auto before = [&] {
      return std::stod(
          run_together({{"env", "CHECKOUT=" + checkout, "PYTHONPATH=" + checkout + "/package",
                         *bench.others().python, std::string(CROUPIER_SOURCE "/tests/") + kOurs, way}})
              .output);
    };
    const std::vector<double> both = interleave({games_of(bench, way), before});
    print_rate(way, both[0], "the other", both[1]);
  }
}

void bench_python_games(Workbench& bench) {
  if (!bench.others().python) return;
  fmt::print("Games in Python, a second\n");
  for (const std::string agent : {"random", "equilibrium"}) {
    const std::string native =
        fmt::format("{{plugins: ['{}'], game: kuhn, games: 1e7, agents: [{}]}}", KUHN_PLUGIN, agent);
    const std::vector<double> rates = interleave(
        {games_of(bench, "kuhn_" + agent), bench.rate_of(native, 1e7), games_of(bench, "kuhn_plain")});
    print_rate("Kuhn poker, with " + agent, rates[0], "C++", rates[1]);
    if (agent == "random") print_rate("the same", rates[0], "a plain Python loop", rates[2]);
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
