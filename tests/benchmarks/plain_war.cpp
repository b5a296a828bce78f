// The baseline for War: what one would write in ten minutes.
#include <algorithm>
#include <array>
#include <chrono>
#include <deque>
#include <random>
#include <stdexcept>

#include "croupier/tests/benchmarks/workbench.h"

namespace croupier::bench {
namespace {

int plain_war_turns(std::mt19937& random) {
  std::vector<int> pot(52);
  for (int i = 0; i < 52; ++i) pot[i] = i / 4;
  std::ranges::shuffle(pot, random);
  std::array hands{std::deque(pot.begin(), pot.begin() + 26), std::deque(pot.begin() + 26, pot.end())};
  const auto lay_round = [&] {
    for (std::deque<int>& hand : hands) {
      pot.push_back(hand.front());
      hand.pop_front();
    }
    return pot[pot.size() - 2] - pot.back();
  };
  int turns = 0;
  for (; !hands[0].empty() && !hands[1].empty(); ++turns) {
    pot.clear();
    int lead = lay_round();
    while (lead == 0 && hands[0].size() >= 2 && hands[1].size() >= 2) {
      lay_round();
      lead = lay_round();
    }
    std::deque<int>& winner = hands[lead > 0 || (lead == 0 && hands[0].size() >= hands[1].size()) ? 0 : 1];
    std::ranges::shuffle(pot, random);
    for (const int card : pot) winner.push_back(card);
  }
  return turns;
}

}  // namespace

double plain_war_rate() {
  constexpr int kGames = 80'000;
  std::mt19937 random(1);
  const auto began = std::chrono::steady_clock::now();
  double turns = 0;
  for (int game = 0; game < kGames; ++game) turns += plain_war_turns(random);
  if (std::abs(turns / kGames - 447.5) > 10)
    throw std::logic_error("the plain loop does not play the same War");
  return kGames / std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

}  // namespace croupier::bench
