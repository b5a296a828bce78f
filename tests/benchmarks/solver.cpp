// The solver beside OpenSpiel's and LiteEFG's, and how its costs grow with the tree.
#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/engine/support/json.h"
#include "croupier/framework/scalars.h"
#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

constexpr const char* kNashConvOfAThousandth = "0.0005";

Command solve_command(Workbench& bench, const std::string& keys, const char* precision) {
  Command command = bench.run_command("{" + keys + ", agents: [random]}", 1);
  command[1] = "solve";
  command.insert(command.end(), {"--precision", precision});
  return command;
}

std::string dice(int sides) {
  return fmt::format("plugins: ['{}'], game: liars_dice, rules: {{sides: {}}}", SMALL_GAMES, sides);
}

// An iteration's time is what a finer precision adds to the whole command, over the iterations that it adds.
void compare_solvers(Workbench& bench, const std::string& game, const std::string& keys, const char* finer) {
  const auto timer = [&](const char* precision, double& iterations) {
    return [&, precision] {
      Command command = solve_command(bench, keys, precision);
      command.front() = std::filesystem::path(*bench.others().python).replace_filename("croupier");
      std::erase(command, "--no-report");
      command.emplace_back("--json");
      const Usage usage = run_together({command});
      iterations =
          read_number(*parse_json("", usage.output).find("variants")->list().at(0).find("iterations"));
      return usage.seconds;
    };
  };
  double iterations = 0;
  double more = 0;
  const std::vector<double> seconds =
      interleave({timer(kNashConvOfAThousandth, iterations), timer(finer, more)});
  const double each = (seconds[1] - seconds[0]) / (more - iterations);
  fmt::print(
      "{} to a NashConv of 0.001\n  croupier: {:.0f} iterations of {:.1f} µs, and {:.2f} s for the whole "
      "command\n",
      game, iterations, 1e6 * each, seconds[0]);
  for (const std::string peer : {"open_spiel", "lite_efg"}) {
    const auto [taken, theirs] = bench.run_script("peers/solvers.py", fmt::format("{}:{}", peer, game));
    fmt::print(
        "  {}: {:.0f} iterations of {:.1f} µs, which is {:.0f} times ours; they take {:.2f} s, or {:.1f} "
        "times our command\n",
        peer, theirs, 1e6 * taken / theirs, taken / theirs / each, taken, taken / seconds[0]);
    std::fflush(stdout);
  }
}

}  // namespace

void bench_solver(Workbench& bench) {
  if (bench.others().python) {
    compare_solvers(bench, "leduc_poker",
                    "plugins: ['" CROUPIER_SOURCE "/tutorials/python_games/leduc.py'], game: leduc", "1e-6");
    compare_solvers(bench, "liars_dice", dice(6), "2e-6");
  }
  fmt::print("Liar's dice to a NashConv of 0.001, as the tree grows\n");
  for (const int sides : {5, 6, 7, 8}) {
    const std::int64_t nodes = std::int64_t{sides} * sides << (2 * sides + 1);
    print_cost(fmt::format("{} sides, about {} nodes", sides, show_count(nodes)),
               solve_command(bench, dice(sides), kNashConvOfAThousandth));
  }
}

}  // namespace croupier::bench
