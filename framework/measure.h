// The figures by which agents are ranked: what a game gives a seat, on what scale, and in which words.
// A new measure is added here and in measure.cpp, and the tallies, results and charts follow.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "croupier/framework/any_table.h"
#include "croupier/framework/range.h"

namespace croupier {

class AnyGame;

enum class Measure : std::uint8_t { kWinRate, kScore, kPlace };

// As in tournament files and in results.json.
inline constexpr std::array kMeasureNames{"win_rate", "score", "place"};
constexpr const char* name_of(Measure measure) { return kMeasureNames[static_cast<int>(measure)]; }

template <class T>
struct PerMeasure {
  T win_rate{};
  T score{};
  T place{};

  T& operator[](Measure measure) { return this->*member(measure); }
  const T& operator[](Measure measure) const { return this->*member(measure); }
  bool operator==(const PerMeasure&) const = default;

 private:
  static constexpr auto member(Measure measure) {
    constexpr std::array kMembers{&PerMeasure::win_rate, &PerMeasure::score, &PerMeasure::place};
    static_assert(kMembers.size() == kMeasureNames.size());
    return kMembers[static_cast<int>(measure)];
  }
};

struct MeasureInfo {
  Measure measure;
  const char* sums;  // These two name its columns in a checkpoint, and must never change.
  const char* products;
  const char* words;
  const char* mean;  // It comes before a mean in a sentence. Where it is empty, the unit follows the mean.
  const char* axis;  // In this and the next, {} stands for the unit of the score.
  const char* gap;   // The unit of a difference.
  bool is_rate = false;
  bool always_kept = true;  // If not, it is counted only where agents are ranked by it.
};

inline constexpr std::array<MeasureInfo, kMeasureNames.size()> kMeasures{{
    {Measure::kWinRate, "wins", "wins_product", "win rate", "a win rate of ", "Win rate (%)",
     "points of win rate", true},
    {Measure::kScore, "score", "score_product", "score", "", "Score ({} a game)", "{} a game"},
    {Measure::kPlace, "place", "place_product", "place", "a mean place of ", "Mean place (1 is best)",
     "places", false, false},
}};
static_assert(static_cast<std::size_t>(kMeasures.back().measure) + 1 == kMeasures.size(), "each needs a row");

constexpr const MeasureInfo& info_of(Measure measure) { return kMeasures[static_cast<int>(measure)]; }

// A measure is counted in whole steps, so that its sums are exact.
struct Scale {
  std::int64_t steps_per_unit = 1;
  Range<std::int64_t> steps{};  // What one seat can get in one game.
  Range<double> range{};        // In units, what the mean over one agent's positions at a table can be.
  bool lower_is_better = false;
  double jackpot = std::numeric_limits<double>::infinity();  // The most that one rare event can move it.
  double unfinished_lead = 0;  // The most by which a game that reaches its cap can put a seat ahead.

  double in_units(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(steps_per_unit);
  }
};

// The scale for an agent that fills that many positions.
Scale scale_of(Measure measure, const AnyGame& game, int copies = 1);

// A win, in shares that divide evenly among any 1 to 10 seats.
constexpr std::int64_t kWinShares = 2520;
std::int64_t shares_of_each_winner(const AnyGame& game, SeatSet winners);

// Those that tie share the mean of their places, so a place is counted in halves. The winners come first, and
// those that forfeited come last.
PerSeat<std::int64_t> half_places(const AnyGame& game, const AnyTable& table);

// Calls `take(seat, steps)` with what each of these seats has got in a game that is over. Partners each get
// what their team does.
template <class Take>
[[gnu::always_inline]] inline void visit_steps(Measure measure, const AnyGame& game, const AnyTable& table,
                                               SeatSet seats, Take take) {
  const Outcome& outcome = table.outcome();
  switch (measure) {
    case Measure::kWinRate: {
      const SeatSet winners = outcome.winners;
      const std::int64_t share = winners.size() <= 1 ? kWinShares : shares_of_each_winner(game, winners);
      for (const Seat seat : seats) take(seat, share * std::int64_t{winners.contains(seat)});
      return;
    }
    case Measure::kScore:
      for (const Seat seat : seats) take(seat, outcome.scores[seat]);
      return;
    case Measure::kPlace: {
      const PerSeat<std::int64_t> places = half_places(game, table);
      for (const Seat seat : seats) take(seat, places[seat]);
      return;
    }
  }
}

std::int64_t steps_in(Measure measure, const AnyGame& game, const AnyTable& table, Seat seat);

// What a seat plays for: its steps, negated where lower is better.
std::int64_t utility(Measure measure, const AnyGame& game, const AnyTable& table, Seat seat);

}  // namespace croupier
