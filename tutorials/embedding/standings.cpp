// Runs the tournament file that it is given, and prints each agent's win rate.
#include <iostream>

#include <croupier/api/croupier.h>

int main(int argc, char** argv) try {
  const croupier::Results results =
      croupier::run_tournament(argc > 1 ? argv[1] : "tournament.yaml", {.set = {{"games", "2000"}}});
  for (const croupier::Standing& standing : results.variants.front().standings) {
    std::cout << standing.agent << ": " << standing.win_rate.low << " to " << standing.win_rate.high << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
