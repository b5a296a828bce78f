// What a game tells the tournament runner about itself.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "croupier/framework/options.h"
#include "croupier/framework/reaction.h"

namespace croupier {

// Something that a game measures. Its samples are integers, `steps_per_unit` to a unit, so that they add up
// the same in any order. Samples and scores stay within 10^17 steps of zero.
struct Metric {
  enum class Of : std::uint8_t { kGame, kAgent };
  enum class Kind : std::uint8_t {
    kAmount,
    kRate,      // From 0 to 1.
    kReaction,  // Reaction times, which the report draws against the agent's model.
  };

  std::string name;
  std::string unit;
  std::string help;
  Of of = Of::kGame;
  Kind kind = Kind::kAmount;
  std::int64_t steps_per_unit = 1;
  bool headline = false;   // An agent's metric to show in the standings.
  std::string rests_on{};  // The rate metric of a rare event that this one's mean hangs on, if any.
};

struct Score {
  std::string unit;
  Range<std::int64_t> range;  // In steps. A seat that forfeits gets the lowest.
  std::int64_t steps_per_unit = 1;
  // The most that one rare event moves a score, in steps; 0 stands for the whole range. Verdicts allow for
  // one such event that the sample has missed.
  std::int64_t jackpot = 0;

  double in_units(std::int64_t steps) const {
    return static_cast<double>(steps) / static_cast<double>(steps_per_unit);
  }
};

struct GameInfo {
  Score score;
  std::vector<Metric> metrics{};  // A game refers to them by position. `duration` is added after them.
  Reaction reaction{};            // For agents that state none.
  bool ranked_by_score = false;   // Otherwise by win rate.
  bool seats_alike = false;       // Rotating the seats would change nothing.
};

}  // namespace croupier
