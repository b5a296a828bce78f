#include "croupier/tournaments/stats/strata.h"

namespace croupier {

double Strata::steps(Measure measure) const {
  return static_cast<double>(match_->games_of_each_side() *
                             scale_of(measure, *variant_->game).steps_per_unit);
}

Stratum Strata::make(const Sums& sums, std::int64_t deals, double scale, Range<double> range) {
  return {deals, static_cast<double>(sums.sum) / (scale * static_cast<double>(deals)),
          scatter(deals, sums.sum, sums.sum, sums.squares) / (scale * scale), range};
}

Stratum Strata::make(const Sums& sums, std::int64_t deals, Measure measure, int copies) const {
  return make(sums, deals, steps(measure) * copies, range(measure, copies));
}

Stratum Strata::of(Measure measure, std::size_t side) const {
  return make(tally_->sides[side].sums[measure], tally_->deals, measure, match_->sides[side].copies);
}

// Where the sides play in turn, the one position holds them all.
Stratum Strata::seat(Measure measure, Seat seat) const {
  const Sums& sums =
      measure == Measure::kScore ? tally_->seat_results[seat.index()].scores : tally_->seats[seat.index()];
  return make(sums, tally_->deals, steps(measure) * match_->rotations / match_->games_of_each_side(),
              range(measure, 1));
}

Stratum Strata::edge(Seat seat) const {
  const Measure measure = variant_->measure;
  const int positions = variant_->game->positions();
  const auto [least, most] = range(measure, 1);
  const double reach = (most - least) * (positions - 1) / positions;
  return make(tally_->seat_results[seat.index()].edges, tally_->deals, steps(measure) * positions,
              {-reach, reach});
}

Stratum Strata::at_look(const LookTally& look, std::size_t side) const {
  return make(look.measures[side], look.deals, variant_->measure, match_->sides[side].copies);
}

Stratum Strata::difference(std::size_t a, std::size_t b) const {
  const Measure measure = variant_->measure;
  const Sums& x = tally_->sides[a].sums[measure];
  const Sums& y = tally_->sides[b].sums[measure];
  const PairTally& pair = tally_->pairs[pair_index(a, b)];
  const int a_copies = match_->sides[a].copies;
  const int b_copies = match_->sides[b].copies;
  const double scale = steps(measure) * a_copies * b_copies;
  const Range<double> a_range = range(measure, a_copies);
  const Range<double> b_range = range(measure, b_copies);
  return {
      tally_->deals,
      static_cast<double>(x.sum * b_copies - y.sum * a_copies) / (scale * static_cast<double>(tally_->deals)),
      difference_scatter(tally_->deals, x, b_copies, y, a_copies, pair.products[measure]) / (scale * scale),
      {a_range.min - b_range.max, a_range.max - b_range.min}};
}

}  // namespace croupier
