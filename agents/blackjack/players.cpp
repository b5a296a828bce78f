#include "croupier/agents/blackjack/players.h"

#include <algorithm>
#include <cmath>

namespace croupier::blackjack {
namespace {

// Hi-Lo counts each low card as 1, and each ten or ace as -1. The true count is that sum for each deck
// unseen.
double true_count(const View& view) {
  const std::array<int, kTen + 1> seen = view.seen();
  const int running = seen[2] + seen[3] + seen[4] + seen[5] + seen[6] - seen[kTen] - seen[kAce];
  return static_cast<double>(running * kDeckSize) / std::max(1, view.unseen());
}

}  // namespace

void Counter::declare(Options& options) {
  options.add("ramp", ramp, {0, 1000},
              "it bets this many times the minimum for each whole point of the true count");
  options.add("insure_from", insure_from, {-100, 100}, "the true count from which it insures");
}

Decision Counter::decide(const View& view, const Question& question) const {
  if (question.is<Play>()) return Basic::decide(view, question);
  if (question.is<Insurance>()) return true_count(view) >= insure_from ? kInsure : kDecline;
  const double chips = view.rules().bet * ramp * std::floor(true_count(view));
  return {kBet, static_cast<Amount>(std::clamp<double>(chips, question.amounts.min, question.amounts.max))};
}

}  // namespace croupier::blackjack
