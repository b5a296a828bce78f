// Standings and pairs, from one match or from all the matches of a variant.
#pragma once

#include <map>
#include <vector>

#include "croupier/tournaments/stats/judge.h"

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

}  // namespace croupier
