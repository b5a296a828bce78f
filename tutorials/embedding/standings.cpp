// Runs the tournament file that it is given, and prints each agent's win rate.
#include <iostream>

#include <croupier/api/croupier.h>

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("Usage: standings FILE");
  const croupier::Results results = croupier::run_tournament(argv[1], {.set = {{"games", "2000"}}});
  for (const croupier::Standing& standing : results.variants.front().standings) {
    std::cout << standing.agent << ": " << standing.win_rate.low << " to " << standing.win_rate.high << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
