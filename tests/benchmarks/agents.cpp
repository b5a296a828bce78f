// How strong the strong agents are, and how fast a bot is.
#include <algorithm>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/tests/benchmarks/workbench.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::bench {
namespace {

void print_strength(Workbench& bench, const std::string& agent, const char* games) {
  const Command command = bench.run_command(
      fmt::format("{{game: uno, seed: 2026, games: {}, agents: [{}, greedy]}}", games, agent), 2);
  run_together({command});
  const VariantResult result = read_results(folder_of(command)).variants.front();
  const Standing& standing = *std::ranges::find(result.standings, agent, &Standing::agent);
  fmt::print("  {:<40}{:>12} of {}\n", agent + " against greedy wins",
             show_estimate(standing.win_rate, Style::kPercent), count_of(result.games, "game"));
  std::fflush(stdout);
}

}  // namespace

std::function<double()> bot_rate(Workbench& bench) {
  const std::string bot =
      "game: uno\ngames: 2000\nagents: [random, {name: bot, type: external, params: "
      "{command: [python3, \"" CROUPIER_SOURCE "/tournaments/examples/bot.py\"]}}]\n";
  const Command recorded = bench.run_command(bot + "record: decisions\n", 1);
  run_together({recorded});
  const double decisions = std::stod(
      run_together({{"grep", "-c", R"("agent":"bot")", folder_of(recorded) / files::kDecisions}}).output);
  return bench.rate_of(bot, decisions);
}

void bench_agents(Workbench& bench) {
  fmt::print("Agents, at UNO\n");
  print_strength(bench, "expert", "200000");
  print_strength(bench, "ismcts", "2000");
}

}  // namespace croupier::bench
