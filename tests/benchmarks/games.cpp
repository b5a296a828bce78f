// Games a second on one thread.
#include <fmt/format.h>

#include "croupier/engine/support/files.h"
#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {

void bench_games(Workbench& bench) {
  fmt::print("Games a second on one thread\n");
  const std::string classic_four =
      read_file(CROUPIER_SOURCE "/tournaments/examples/heart_attack.yaml", 1 << 20);
  const std::vector<double> rates = interleave({
      bench.yardstick("uno"),
      bench.rate_of("{game: uno, games: 500000, agents: [greedy, random]}", 500'000),
      bench.rate_of(classic_four + "games: 150000\n", 150'000),
      bench.rate_of("{game: video_poker, seats: 1, games: 4e6, agents: [optimal]}", 4e6),
      bench.rate_of("{game: video_poker, seats: 1, games: 6e4, rules: {hands: 100}, agents: [optimal]}", 6e6),
      bench.yardstick("war"),
      bench.rate_of("{game: war, games: 80000, agents: [pickup]}", 80'000),
      plain_war_rate,
      bench.rate_of("{game: holdem, games: 1.5e6, agents: [caller]}", 1.5e6),
      bench.rate_of("{game: blackjack, seats: 1, games: 1e5, agents: [basic]}", 1e7),
      bench.rate_of("{game: spades, games: 2e5, agents: [steady]}", 2e5),
      bench.rate_of(
          "{game: uno, games: 250000, agents: [greedy, random], metrics: [choices, lead_changes, comeback, "
          "{event: plays, where: {card: wild+4}}]}",
          250'000),
      bench.rate_of("{game: holdem, games: 1e6, agents: [caller], splits: [{event: is dealt, by: hand}, "
                    "{event: turns up, where: {round: river}}]}",
                    1e6),
      bench.rate_of("{game: holdem, games: 1e6, agents: [caller], splits: [seat, {event: turns up, where: "
                    "{round: river}}]}",
                    1e6),
  });
  print_rate("UNO, greedy against random", rates[1], "the UNO yardstick", rates[0]);
  print_rate("the same, with all four kinds of metric", rates[11], "UNO", rates[1]);
  print_rate("Heart Attack, the classic four", rates[2], "the UNO yardstick", rates[0]);
  print_rate("video poker, optimal, one hand a game", rates[3], "the UNO yardstick", rates[0]);
  print_rate("the same, hands in games of 100", rates[4], "the UNO yardstick", rates[0]);
  if (rates[5] > 0) print_rate("War", rates[6], "the War yardstick", rates[5]);
  print_rate("War", rates[6], "a plain loop", rates[7]);
  print_rate("hold'em, caller against itself", rates[8], "UNO", rates[1]);
  print_rate("the same, split by seat and by river", rates[13], "hold'em", rates[8]);
  print_rate("the same, split by card and by river", rates[12], "hold'em", rates[8]);
  print_rate("blackjack, rounds of basic", rates[9], "UNO", rates[1]);
  print_rate("Spades, steady against itself", rates[10], "UNO", rates[1]);
}

}  // namespace croupier::bench
