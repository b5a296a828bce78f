#include "croupier/agents/blackjack/players.h"

#include <algorithm>
#include <cmath>

namespace croupier::blackjack {
namespace {

constexpr int kAceUp = 11;  // The charts list the dealer's ace after the ten.

bool within(int up, int least, int most) { return least <= up && up <= most; }

bool should_surrender(const Hand& hand, int up, bool hits_soft_17) {
  if (hand.is_soft()) return false;
  if (hits_soft_17 && up == kAceUp) return within(hand.total(), 15, 17);
  if (hand.is_pair()) return false;
  return (hand.total() == 16 && up >= 9) || (hand.total() == 15 && up == kTen);
}

bool should_split(int value, int up, bool may_double) {
  switch (value) {
    case 2:
    case 3:
      return within(up, may_double ? 2 : 4, 7);
    case 4:
      return may_double && within(up, 5, 6);
    case 6:
      return within(up, may_double ? 2 : 3, 6);
    case 7:
      return up <= 7;
    case 9:
      return up <= 9 && up != 7;
    default:
      return value == kAce || value == 8;
  }
}

bool should_double(const Hand& hand, int up, bool hits_soft_17) {
  const int total = hand.total();
  if (!hand.is_soft())
    return (total == 9 && within(up, 3, 6)) || (total == 10 && up <= 9) ||
           (total == 11 && (up != kAceUp || hits_soft_17));
  if (within(total, 13, 18) && within(up, 5 - (total - 13) / 2, 6)) return true;
  return hits_soft_17 && ((total == 18 && up == 2) || (total == 19 && up == 6));
}

// The least total on which to stand, by the dealer's card.
constexpr std::array kHardStands{0, 0, 13, 13, 12, 12, 12, 17, 17, 17, 17, 17};
constexpr std::array kSoftStands{0, 0, 18, 18, 18, 18, 18, 18, 18, 19, 19, 19};

// Hi-Lo counts each low card as 1, and each ten or ace as -1. The true count is that sum for each deck
// unseen.
double true_count(const View& view) {
  const std::array<int, kTen + 1> seen = view.seen();
  const int running = seen[2] + seen[3] + seen[4] + seen[5] + seen[6] - seen[kTen] - seen[kAce];
  return static_cast<double>(running * kDeckSize) / std::max(1, view.unseen());
}

}  // namespace

Action basic_strategy(const Hand& hand, Card up_card, ActionSet legal, const Rules& rules) {
  const int up = value_of(up_card) == kAce ? kAceUp : value_of(up_card);
  const bool hits_soft_17 = rules.soft_17 == Soft17::kHit;
  if (legal.contains(kSurrender) && should_surrender(hand, up, hits_soft_17)) return kSurrender;
  if (legal.contains(kSplit) && should_split(value_of(hand.cards()[0]), up, rules.double_after_split))
    return kSplit;
  if (legal.contains(kDouble) && should_double(hand, up, hits_soft_17)) return kDouble;
  return hand.total() >= (hand.is_soft() ? kSoftStands : kHardStands)[up] ? kStand : kHit;
}

void Counter::declare(Options& options) {
  options.add("ramp", ramp, {0, 1000},
              "it bets this many times the minimum for each whole point of the true count");
  options.add("insure_from", insure_from, {-100, 100}, "the true count from which it insures");
}

Decision Counter::decide(const View& view, const Question& question) const {
  if (question.is<Play>()) return Basic().decide(view, question);
  if (question.is<Insurance>()) return true_count(view) >= insure_from ? kInsure : kDecline;
  const double chips = view.rules().bet * ramp * std::floor(true_count(view));
  return {kBet, static_cast<Amount>(std::clamp<double>(chips, question.amounts.min, question.amounts.max))};
}

}  // namespace croupier::blackjack
