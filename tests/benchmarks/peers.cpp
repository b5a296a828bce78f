// croupier beside other tools for the same job, with random play on both sides.
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::bench {
namespace {

struct Rival {
  const char* label;
  const char* peer;  // Its name in speed.py.
  const char* tool;
  const char* keys;
  int games;
};

double decisions_a_game(Workbench& bench, const char* keys) {
  constexpr int kGames = 2000;
  const Command recorded = bench.run_command(
      fmt::format("{{{}, agents: [random], record: decisions, games: {}}}", keys, kGames), 1);
  run_together({recorded});
  return std::stod(run_together({{"wc", "-l", folder_of(recorded) / files::kDecisions}}).output) / kGames;
}

}  // namespace

void bench_peers(Workbench& bench) {
  if (!bench.others().python) return;
  fmt::print("Random play on one thread, beside other tools\n");
  for (const Rival& rival : std::vector<Rival>{
           {"UNO", "rlcard_uno", "RLCard", "game: uno", 400'000},
           {"UNO", "crazy_eights", "OpenSpiel's Crazy Eights", "game: uno", 400'000},
           {"limit hold'em", "holdem", "OpenSpiel", "game: holdem, rules: {betting: limit}", 1'500'000},
           {"Spades", "spades", "OpenSpiel", "game: spades", 300'000},
           {"blackjack", "blackjack", "OpenSpiel", "game: blackjack, seats: 1, rules: {rounds: 1, decks: 1}",
            1'500'000}}) {
    std::pair<double, double> theirs;
    const std::vector<double> rates =
        interleave({bench.rate_of(fmt::format("{{{}, agents: [random], games: {}}}", rival.keys, rival.games),
                                  rival.games),
                    [&] { return (theirs = bench.run_script(kPeers, rival.peer)).first; }},
                   3);
    print_rate(fmt::format("{}, games a second", rival.label), rates[0], rival.tool, rates[1]);
    print_rate(fmt::format("{}, decisions a second", rival.label),
               rates[0] * decisions_a_game(bench, rival.keys), rival.tool,
               rates[1] * theirs.second / theirs.first);
  }
  const std::vector<double> rates =
      interleave({[] { return hold_rate(64); }, [&] { return bench.run_script(kPeers, "simpy").second; }}, 3);
  print_rate("events a second, with 64 pending", rates[0], "SimPy", rates[1]);
}

}  // namespace croupier::bench
