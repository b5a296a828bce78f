// The house's edge against `basic`, beside Hugues Hoppe's analysis (github.com/hhoppe/blackjack).
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"
#include "croupier/tournaments/results/run_files.h"

namespace croupier::bench {

void bench_blackjack(Workbench& bench) {
  struct Row {
    const char* rules;
    std::array<double, 2> edges;  // In percent, with eight decks and with one.
  };
  fmt::print("The house's edge in percent, over 500 million rounds each\n");
  for (const auto& [rules, edges] : {Row{"", {0.555, 0.012}},
                                     {"rules.soft_17: stand", {0.357, -0.161}},
                                     {"rules.double_on: 10_to_11", {0.751, 0.314}},
                                     {"rules.resplit_aces: true", {0.485, -0.019}},
                                     {"rules.hit_split_aces: true", {0.376, -0.117}},
                                     {"rules.hole_card: false, rules.surrender: false", {0.758, 0.162}}}) {
    for (const int decks : {8, 1}) {
      const Command command = bench.run_command(
          fmt::format("{{game: blackjack, seats: 1, games: 5e6, agents: [basic], variants: {{only: {{{}}}}}, "
                      "rules: {{decks: {}, penetration: 0, soft_17: hit, surrender: true}}}}",
                      rules, decks),
          2);
      run_together({command});
      const Estimate score = read_results(folder_of(command)).variants.front().standings.front().score;
      const double reference = edges[decks == 1 ? 1 : 0];
      fmt::print("  decks: {}  {:<48}{:7.3f} ± {:.3f}, which is {:+.3f} from the reference\n", decks, rules,
                 -score.mean, score.high - score.mean, -score.mean - reference);
      std::fflush(stdout);
    }
  }
}

}  // namespace croupier::bench
