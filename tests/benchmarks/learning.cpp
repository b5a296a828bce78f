// How fast `learned` trains, and how strong it gets with the default budget.
#include <fmt/format.h>

#include "croupier/api/croupier.h"
#include "croupier/tests/benchmarks/workbench.h"
#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::bench {
namespace {

struct Trial {
  const char* name;
  const char* keys;
  const char* rival;
  bool against = false;  // Whether it trains against the rival, as `exploit` does.
};

constexpr const char* kInPython = "plugins: ['" CROUPIER_SOURCE "/tests/benchmarks/learning_games.py'], ";

void print_trial(Workbench& bench, const Trial& trial, bool in_python, int seed) {
  Command command = bench.run_command(
      fmt::format("{{{}{}, seed: 2026, agents: [{{type: learned, params: {{seed: {}, against: {}}}}}, {}]}}",
                  in_python ? kInPython : "", trial.keys, seed, trial.against ? trial.rival : "none",
                  trial.rival),
      2);
  if (in_python) command.front() = std::filesystem::path(*bench.others().python).replace_filename("croupier");
  const double seconds = run_together({command}).seconds;
  const Results results = open_results(folder_of(command));
  const auto show = [&](const char* agent) {
    return show_estimate((*find_standing(results.variants.front(), agent))[results.measure],
                         style_of(results.measure));
  };
  fmt::print("  {:<32}{:>20}  {:>8} {:<20}{:4.0f} s\n", trial.name, show("learned"), trial.rival,
             show(trial.rival), seconds);
  std::fflush(stdout);
}

}  // namespace

void bench_learning(Workbench& bench) {
  constexpr double kDecisions = 32e6;  // With fewer, each step has a smaller batch than by default.
  const std::string brief = fmt::format(
      "{{game: uno, games: 1, agents: [{{type: learned, params: {{decisions: {}}}}}]}}", kDecisions);
  const std::vector<double> rates =
      interleave({bench.rate_of(brief, kDecisions, 1), bench.rate_of(brief, kDecisions, 2)}, 1);
  fmt::print("Training at UNO\n");
  print_rate("decisions a second on one thread", rates[0]);
  print_rate("on two threads", rates[1], "one", rates[0]);
  for (const int seed : {1, 2, 3}) {
    fmt::print("The measures of `learned` and its rival, with the training seed {}\n", seed);
    for (const Trial& trial : std::vector<Trial>{
             {"UNO, two seats", "game: uno, games: 400000", "greedy"},
             {"UNO, four seats", "game: uno, seats: 4, format: one_vs_many, games: 400000", "greedy"},
             {"Spades", "game: spades, games: 50000", "steady"},
             {"Hold'em", "game: holdem, games: 100000", "odds"},
             {"Hold'em, against odds", "game: holdem, games: 100000", "odds", true},
             {"Blackjack", "game: blackjack, seats: 1, games: 2e7, rules: {rounds: 1}", "basic"}})
      print_trial(bench, trial, false, seed);
    if (!bench.others().python) continue;
    print_trial(bench,
                {"Hearts without `encode`", "game: hearts, format: one_vs_many, games: 4000", "cautious"},
                true, seed);
    print_trial(bench, {"Leduc, against the last action", "game: leduc, games: 100000", "last", true}, true,
                seed);
  }
}

}  // namespace croupier::bench
