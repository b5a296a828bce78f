// An UNO player who counts cards, plans its whole turn, and weighs the position that it would leave.
#pragma once

#include <array>

#include "croupier/agents/uno/memory.h"

namespace croupier::uno {

class Expert {
 public:
  // Up to version 0.2.0, it miscounted the cards of two decks.
  static int revision(const Rules& rules) { return rules.decks > 1 ? 1 : 0; }

  // What it sees in a position. expert_weights.h says what each one is.
  enum Feature : std::uint8_t {
    kWilds,
    kWildsLate,
    kWildsInDanger,
    kWildFours,
    kWildFoursLate,
    kWildFoursInDanger,
    kSkips,
    kSkipsInDanger,
    kDrawTwos,
    kDrawTwosInDanger,
    kBackedAttacks,
    kTwinAttacks,
    kColorsHeld,
    kColorsUncovered,
    kLongest,
    kCoverage,
    kCoverageLate,
    kOutNextTurn,
    kTurnsLeft,
    kFollows,
    kFollowsLate,
    kInColor,
    kAttacksInColor,
    kStuck,
    kStuckInDanger,
    kStuckLate,
    kStuckAndFollows,
    kFavorite,
    kLeftInColor,
    kLeftInFace,
    kInflicted,
    kInflictedInDanger,
    kMustDraw,
    kFeatures,
  };
  using Weights = std::array<double, kFeatures>;

  Expert();

  void declare(Options& options);
  void observe(const TraceEntry& entry) { memory_.observe(entry); }
  Action decide(const View& view, const Question& question) const;

 private:
  Weights weights_{};
  Memory memory_;
};

}  // namespace croupier::uno
