// Integer sums over deals. They add up the same in any order, so results never depend on who played what.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "croupier/framework/measure.h"
#include "croupier/tournaments/run_options.h"
#include "croupier/tournaments/spec/user_metrics.h"
#include "croupier/tournaments/stats/folds.h"
#include "croupier/tournaments/stats/game_id.h"
#include "croupier/tournaments/stats/histogram.h"
#include "croupier/tournaments/stats/split_tally.h"
#include "croupier/tournaments/stats/wide.h"

namespace croupier {

// The sums of a number that each deal has one of.
struct Sums {
  Wide sum = 0;
  Wider squares;

  void add(std::int64_t value) {
    sum += value;
    squares += static_cast<Wide>(value) * value;
  }
  // The number must be below 2^64 in size.
  void add_wide(Wide value) {
    sum += value;
    const auto size = static_cast<std::uint64_t>(value < 0 ? -value : value);
    Wider square;
    square.low = static_cast<__uint128_t>(size) * size;
    squares += square;
  }
  void merge(const Sums& other) {
    sum += other.sum;
    squares += other.squares;
  }
};

// A deal's number is the side's total over its seats and the deal's rotations.
struct SideTally {
  PerMeasure<Sums> sums{};  // Those of a measure that is not kept stay at 0.
  std::int64_t forfeits = 0;
  Folds folds;  // The ranking measure, by fold.
};

struct PairTally {
  PerMeasure<Wider> products{};  // The sum over deals of one side's number times the other's.
  std::int64_t first_ahead = 0;  // Games.
  std::int64_t second_ahead = 0;
};

// One position's results, whoever filled it.
struct SeatTally {
  Sums scores;
  Sums edges;  // Its ranking measure times the number of positions, less the sum of all of theirs.
};

// Where the pair of sides `a` < `b` stands in a list of pairs.
constexpr std::size_t pair_index(std::size_t a, std::size_t b) { return b * (b - 1) / 2 + a; }

// A look is a number of deals at which a match's sums are saved and `stop` is checked. This returns the first
// look after `deals`. Each look is about a quarter larger than the one before.
std::int64_t next_look(std::int64_t deals);

struct LookTally {
  std::int64_t deals = 0;      // Counted from the start of the match.
  std::vector<Sums> measures;  // The ranking measure of each side, over this tally's deals up to then.
};

// Consecutive deals of one match.
struct MatchTally {
  MatchTally() = default;
  MatchTally(const Match& match, int positions);

  std::int64_t deals = 0;
  std::int64_t unfinished = 0;
  std::vector<SideTally> sides;
  std::vector<PairTally> pairs;
  std::vector<Sums> seats;              // The wins of each position.
  std::vector<SeatTally> seat_results;  // It stays empty in a run that was begun before version 0.3.0.
  std::vector<LookTally> looks;
  Occurred occurred;

  std::vector<Sums> measures(Measure measure) const;
  void append(const MatchTally& later, Measure measure);
};

// A sample's value for the histogram and the extremes, to the nearest step.
constexpr std::int64_t mean_of(std::int64_t total, std::int64_t weight) {
  return weight == 1 ? total : (total + (total < 0 ? -weight : weight) / 2) / weight;
}

// A metric's mean is a ratio: the total over the weight, both of which vary from deal to deal.
struct MetricTally {
  struct Extreme {
    std::int64_t value = 0;
    GameId game;
  };

  std::int64_t deals = 0;  // The deals that gave a sample.
  Sums total;
  Sums weight;
  Wider product;
  Histogram histogram;
  Extreme min{std::numeric_limits<std::int64_t>::max()};
  Extreme max{std::numeric_limits<std::int64_t>::min()};
  Folds folds;

  void merge(const MetricTally& other);
};

struct ForfeitTally {
  int entrant = 0;
  std::string cause;
  std::int64_t count = 0;
  GameId first;
  std::string detail;  // What went wrong in the first such game.
  // One list, of the bots' answers in that game. Checkpoints of version 1 have none.
  std::vector<std::vector<std::string>> bot_moves{};
};

void add_forfeits(std::vector<ForfeitTally>& tallies, const ForfeitTally& more);

// The metrics of a game and of its agents, in rows as long as `Variant::metrics`. Row 0 is the game's.
using MetricRows = std::vector<std::vector<MetricTally>>;

enum class Ended : std::uint8_t { kNotYet, kDecided, kPrecision };  // Under `stop`.

struct VariantTally {
  VariantTally() = default;
  explicit VariantTally(const Variant& variant);

  std::vector<MatchTally> matches;
  std::vector<Ended> ended;  // For each match.
  MetricRows metrics;        // Row 1 + i is entrant i's.
  std::vector<ForfeitTally> forfeits;
  SplitRows splits;
};

// All that a run has counted so far.
using Ledger = std::vector<VariantTally>;

Ledger empty_ledger(const Spec& spec);
Progress progress_of(const Spec& spec, const Ledger& ledger);

// Whether the tournament is small enough to keep the sums at each look, and those in each fold.
bool keeps_looks(const Spec& spec);
bool keeps_folds(const Spec& spec);

// Whether playing that variant could have given a tally that comes from a file.
bool is_possible(const VariantTally& tally, const Variant& variant);

}  // namespace croupier
