// This build's speed as a multiple of another build's.
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {

void bench_against(Workbench& bench) {
  if (!bench.others().program) return;
  constexpr int kRounds = 11;
  constexpr const char* kBot =
      "{type: external, params: {command: [python3, '" CROUPIER_SOURCE "/tournaments/examples/bot.py']}}";
  const std::string classic_four =
      read_file(CROUPIER_SOURCE "/tournaments/examples/heart_attack.yaml", 1 << 20);
  fmt::print("Speed on one thread, as a multiple of the other build's\n");
  for (const auto& [name, yaml] : std::vector<std::pair<std::string, std::string>>{
           {"War", "{game: war, games: 50000, agents: [pickup]}"},
           {"UNO, greedy against random", "{game: uno, games: 400000, agents: [greedy, random]}"},
           {"Heart Attack, the classic four", classic_four + "games: 100000\n"},
           {"Spades, steady", "{game: spades, games: 100000, agents: [steady]}"},
           {"hold'em, caller", "{game: holdem, games: 1500000, agents: [caller]}"},
           {"blackjack, basic",
            "{game: blackjack, seats: 1, games: 60000, rules: {rounds: 100}, agents: [basic]}"},
           {"UNO, two bots", fmt::format("{{game: uno, games: 3000, agents: {{A: {0}, B: {0}}}}}", kBot)},
           {"video poker, optimal, one hand a game",
            "{game: video_poker, seats: 1, games: 2e6, agents: [optimal]}"}}) {
    const auto ratio = [&, &tournament = yaml] {
      Command other = bench.run_command(tournament, 1);
      other.front() = *bench.others().program;
      const double before = run_together({other}).seconds;
      return before / run_together({bench.run_command(tournament, 1)}).seconds;
    };
    fmt::print("  {:<40}{:>11.2f}x\n", name, interleave({ratio}, kRounds).front());
    std::fflush(stdout);
  }
  compare_threads(bench, "two threads on 4,950 tiny matches", field_of(100, 200), 4950 * 200);
}

}  // namespace croupier::bench
