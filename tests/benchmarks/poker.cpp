// Exporting hands, and `equity` beside the evaluators on PyPI.
#include <fmt/format.h>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {

void bench_poker(Workbench& bench) {
  constexpr double kHands = 60'000;
  fmt::print("Hands exported in a second, on one thread\n");
  for (const char* keys : {"seats: 2", "seats: 6", "seats: 2, record: decisions"}) {
    const Command run =
        bench.run_command(fmt::format("{{game: holdem, games: {}, agents: [odds], {}}}", kHands, keys), 2);
    run_together({run});
    const Command command{run.front(), "export", folder_of(run), "--out", folder_of(run) / "hands.phhs"};
    print_rate(fmt::format("odds, {}", keys),
               interleave({[&] { return kHands / run_together({command}).seconds; }}, 3).front());
  }
  if (!bench.others().python) return;
  for (const std::string way : {"exact", "sampled"}) {
    fmt::print("Showdowns a second of {} equity, for aces before the flop\n", way);
    const auto rate_of = [&](const std::string& tool) {
      return [&, name = tool + ":" + way] { return bench.run_script("peers/equity.py", name).first; };
    };
    for (const char* peer : {"poker_equity", way == "exact" ? "phevaluator" : "eval7"}) {
      const std::vector<double> rates = interleave({rate_of("croupier"), rate_of(peer)}, 3);
      print_rate("croupier", rates[0], peer, rates[1]);
    }
  }
}

}  // namespace croupier::bench
