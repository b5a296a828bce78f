#include "croupier/tournaments/stats/standings.h"

#include <algorithm>
#include <cmath>

namespace croupier {
namespace {

// The margin shrinks with the root of the games. Twice the games at which it would equal the gap give about
// four chances in five of a verdict.
std::optional<std::int64_t> games_to_decide(const Pair& pair) {
  const Estimate& gap = pair.difference;
  const double ratio = (gap.mean > 0 ? gap.mean - gap.low : gap.high - gap.mean) / std::abs(gap.mean);
  const double more = static_cast<double>(pair.games) * (2 * ratio * ratio - 1);
  if (std::isnan(more) || more < 1 || more > 1e15) return std::nullopt;
  const double unit = std::max(1.0, std::pow(10, std::floor(std::log10(more)) - 1));  // Two digits.
  return static_cast<std::int64_t>(std::ceil(more / unit) * unit);
}

}  // namespace

void Scoreboard::add(const Match& match, const MatchTally& tally) {
  for (const Match::Side& side : match.sides)
    rows_[side.entrant].standing.agent = variant_->entrants[side.entrant].name;
  if (tally.deals == 0) return;
  const Strata strata(*variant_, match, tally);
  const std::int64_t games = tally.deals * match.games_of_each_side();
  for (std::size_t b = 0; b < match.sides.size(); ++b) {
    Row& row = rows_[match.sides[b].entrant];
    row.standing.games += games * match.sides[b].copies;
    row.standing.forfeits += tally.sides[b].forfeits;
    for (const MeasureInfo& each : kMeasures) {
      if (variant_->keeps(each)) row.strata[each.measure].push_back(strata.of(each.measure, b));
    }
    for (std::size_t a = 0; a < b; ++a) {
      Meeting& meeting = meetings_[{match.sides[a].entrant, match.sides[b].entrant}];
      meeting.pair.games += games;
      meeting.pair.wins += tally.pairs[pair_index(a, b)].first_ahead;
      meeting.pair.losses += tally.pairs[pair_index(a, b)].second_ahead;
      meeting.differences.push_back(strata.difference(a, b));
    }
  }
}

std::vector<Standing> Scoreboard::standings() const {
  std::vector<Standing> standings;
  for (const auto& [entrant, row] : rows_) {
    Standing& standing = standings.emplace_back(row.standing);
    for (const MeasureInfo& each : kMeasures)
      standing[each.measure] = judge_->estimate(each.measure, row.strata[each.measure]);
  }
  const double sign = variant_->lower_is_better() ? -1 : 1;
  rank_by(standings, [&](const Standing& standing) { return sign * standing[variant_->measure].mean; });
  return standings;
}

bool Scoreboard::is_balanced() const {
  if (meetings_.empty()) return true;
  const std::size_t agents =
      std::ranges::count_if(rows_, [](const auto& row) { return row.second.standing.games > 0; });
  const std::size_t matches = meetings_.begin()->second.differences.size();
  return meetings_.size() == pair_index(0, agents) && std::ranges::all_of(meetings_, [&](const auto& pair) {
           return pair.second.differences.size() == matches;
         });
}

std::vector<Pair> Scoreboard::pairs(Family family) const {
  std::vector<Pair> pairs;
  for (const auto& [entrants, meeting] : meetings_) {
    Pair& pair = pairs.emplace_back(meeting.pair);
    pair.a = variant_->entrants[entrants.first].name;
    pair.b = variant_->entrants[entrants.second].name;
    pair.ties = pair.games - pair.wins - pair.losses;
    pair.difference = family == Family::kVariant ? judge_->variant_difference(meeting.differences)
                                                 : judge_->match_difference(meeting.differences.front());
    if (decides(pair.difference)) {
      pair.better = (pair.difference.mean > 0) != variant_->lower_is_better() ? pair.a : pair.b;
    } else {
      pair.more_games = games_to_decide(pair);
    }
  }
  return pairs;
}

}  // namespace croupier
