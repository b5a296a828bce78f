// The standings of a match or a variant: the agents' figures, their pairs, their ranks and their ratings.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "croupier/tournaments/results/results.h"
#include "croupier/tournaments/stats/judge.h"
#include "croupier/tournaments/stats/tally.h"

namespace croupier {

class Scoreboard {
 public:
  Scoreboard(const Variant& variant, const Judge& judge) : variant_(&variant), judge_(&judge) {}

  void add(const Match& match, const MatchTally& tally);

  std::vector<Standing> standings() const;  // The best measure comes first.

  // Whether every agent that has played met every other one equally often. If no agents met, that is so.
  bool is_balanced() const;

  enum class Family : std::uint8_t { kVariant, kMatch };  // Over which pairs the verdicts hold jointly.
  std::vector<Pair> pairs(Family family) const;

 private:
  struct Row {
    Standing standing;
    PerMeasure<std::vector<Stratum>> strata;
  };
  struct Meeting {
    Pair pair;
    std::vector<Stratum> differences;
  };

  const Variant* variant_;
  const Judge* judge_;
  std::map<int, Row> rows_;
  std::map<std::pair<int, int>, Meeting> meetings_;
};

// Sorts by `level`, the highest first, and keeps the order of equals, which share a rank. An agent that has
// played no game comes last, and gets no rank.
void rank_by(std::vector<Standing>& standings, const std::function<double(const Standing&)>& level);

// Ranks agents that met different opponents, whose averages therefore cannot be compared. Win rates give way
// to the ratings. Any other measure gives way to the levels that best fit the differences of the pairs.
void adjust_ranks(VariantResult& variant, Measure measure, bool lower_is_better);

// Sets each standing's `rating`, and the variant's `rating_notes` and `cycle`. The pairs are there already.
void add_ratings(const Variant& variant, const VariantTally& tally, double alpha, VariantResult& result);

// The entrant's ranking measure with each of its matches cut off at each look, and then at its end. Empty if
// the run kept no looks.
std::vector<Look> convergence_of(int entrant, const Variant& variant, const Judge& judge,
                                 const VariantTally& tally);

}  // namespace croupier
