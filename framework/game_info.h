// What a game tells the tournament runner about itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "croupier/framework/measure.h"
#include "croupier/framework/options.h"
#include "croupier/framework/reaction.h"

namespace croupier {

// Something that a game measures. Samples are counted in integer steps, so that they add up to the same sum
// in any order. A time in milliseconds that is exact to a microsecond has 1,000 steps per unit, for example.
// Samples and scores must stay within 10^17 steps of zero.
struct Metric {
  enum class Of : std::uint8_t { kGame, kAgent };
  enum class Kind : std::uint8_t {
    kAmount,
    kRate,      // A share, from 0 to 1.
    kReaction,  // Reaction times, which the report draws against the agent's model.
  };

  std::string name;
  std::string unit;
  std::string help;
  Of of = Of::kGame;
  Kind kind = Kind::kAmount;
  std::int64_t steps_per_unit = 1;
  bool headline = false;  // Whether the standings show it. This applies to an agent's metric.
  // If the metric is the score in other units, this is how far it moves for each unit of score. A change
  // between variants then gets the same verdict for both.
  double per_score = 0;
  // The least and the most that one rare event can add to a sample's total, in units. The mean's interval
  // then allows for such events, even if the run has seen none. Otherwise it goes by the samples that it has
  // seen.
  std::optional<Range<double>> swing{};
  bool always_compared = false;  // Whether variants are compared by it, even if it is no headline.
};

// The runner measures this in every game, from `Outcome::duration`.
constexpr const char* kDuration = "duration";
inline Metric duration_metric() {
  return {.name = kDuration,
          .unit = "s",
          .help = "simulated time that a game takes",
          .steps_per_unit = kTicksPerSecond};
}

// One kind of entry in a game's trace.
struct EventInfo {
  std::string_view name;
  std::string_view details{};  // Their names, with ", " between them.
};

struct Score {
  std::string unit;
  Range<std::int64_t> range;  // In steps. A seat that forfeits gets the worst.
  std::int64_t steps_per_unit = 1;
  // The most that one rare event can move a score, in steps, where 0 stands for the whole range. Intervals
  // allow for such events, even if they did not happen to come up in the games played.
  std::int64_t jackpot = 0;

  double in_units(std::int64_t steps) const {
    return static_cast<double>(steps) / static_cast<double>(steps_per_unit);
  }
};

struct GameInfo {
  Score score;
  std::vector<Metric> metrics{};  // A game refers to them by position.
  Reaction reaction{};            // The default, for agents that are given no reaction.
  bool ranked_by_score = false;   // Whether agents are ranked by score, and not by win rate.
  bool seats_alike = false;       // Whether all seats get the same cards, so that deals need no rotation.
  // Sentences on rules that are valid, but unlikely to be what the user meant. They are shown as warnings.
  std::vector<std::string> cautions{};
  // The rules whose lists would give hidden cards away. Bots get them as empty lists.
  std::vector<std::string> secret_rules{"deck"};
  // The number of teams, or 0 if each seat plays for itself. The seats go round the teams in turn, so with
  // two teams, seats 1 and 3 are partners. Partners must win together, and have the same score.
  // With one team, the game is cooperative.
  int teams = 0;
  bool lower_is_better = false;  // Whether a lower score is the better one, as in Hearts.
  // Words of the rules that a metric's `where` understands, each with the list of details that it stands for.
  Value::Map synonyms{};
  // Raise it under the rules whose games a correction has changed. Stored runs of another revision are then
  // not resumed or replayed, even if the change is too rare for the behavior signature to meet it.
  int revision = 0;

  bool is_cooperative() const { return teams == 1; }
  Measure default_measure() const { return ranked_by_score ? Measure::kScore : Measure::kWinRate; }
  std::int64_t worst_score() const { return lower_is_better ? score.range.max : score.range.min; }

  // The seats of `table` that are on that seat's team, including itself.
  SeatSet team_of(Seat seat, SeatSet table) const {
    SeatSet team{seat};
    for (const Seat other : table)
      team.insert_if(teams > 0 && (other.index() - seat.index()) % teams == 0, other);
    return team;
  }
};

namespace detail {

template <class G>
auto describe(const typename G::Rules& rules, int seats) -> decltype(G::describe(rules, seats)) {
  return G::describe(rules, seats);
}

template <class G>
auto describe(const typename G::Rules& rules, int /*seats*/) -> decltype(G::describe(rules)) {
  return G::describe(rules);
}

}  // namespace detail
}  // namespace croupier
