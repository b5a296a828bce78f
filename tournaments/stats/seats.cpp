#include <algorithm>

#include "croupier/tournaments/stats/explanations.h"
#include "croupier/tournaments/stats/strata.h"

namespace croupier {

void add_seats(const Variant& variant, const Judge& judge, const VariantTally& tally, VariantResult& result) {
  std::vector<Strata> played;
  bool has_scores = true;
  bool is_comparable = variant.game->positions() > 1;  // A seat must not stand for the agent that sits there.
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    const Match& match = variant.matches[i];
    if (tally.matches[i].deals == 0) continue;
    played.emplace_back(variant, match, tally.matches[i]);
    has_scores &= !tally.matches[i].seat_results.empty();
    is_comparable &= match.rotations > 1 || match.sides.size() == 1 || variant.seating == Seating::kShuffle;
  }
  const auto strata = [&](const auto& stratum_of) {
    std::vector<Stratum> all(played.size());
    std::ranges::transform(played, all.begin(), stratum_of);
    return all;
  };
  for (const Seat seat : SeatSet::first(variant.game->positions())) {
    const auto estimate = [&](Measure measure) {
      return judge.estimate(measure, strata([&](const Strata& match) { return match.seat(measure, seat); }));
    };
    SeatResult& found = result.seats.emplace_back(SeatResult{seat.number(), estimate(Measure::kWinRate)});
    if (!has_scores) continue;
    found.score = estimate(Measure::kScore);
    if (is_comparable)
      found.edge = judge.seat_edge(strata([&](const Strata& match) { return match.edge(seat); }));
    if (decides(found.edge)) result.fair = false;
  }
}

}  // namespace croupier
