#include "croupier/tournaments/stats/strata.h"

#include "croupier/tournaments/stats/exact.h"

namespace croupier {

double Strata::steps(bool of_score) const {
  return static_cast<double>(match_->rotations * (of_score ? info_->score.steps_per_unit : kWinShares));
}

Range<double> Strata::range(bool of_score, int copies) const {
  if (!of_score) return {0, 1.0 / copies};
  const auto unit = static_cast<double>(info_->score.steps_per_unit);
  return {static_cast<double>(info_->score.range.min) / unit,
          static_cast<double>(info_->score.range.max) / unit};
}

Stratum Strata::make(const Sums& sums, std::int64_t deals, bool of_score, int copies) const {
  const double scale = steps(of_score) * copies;
  return {deals, static_cast<double>(sums.sum) / (scale * static_cast<double>(deals)),
          scatter(deals, sums.sum, sums.sum, sums.squares) / (scale * scale), range(of_score, copies)};
}

Stratum Strata::wins(std::size_t side) const {
  return make(tally_->sides[side].wins, tally_->deals, false, match_->sides[side].copies);
}

Stratum Strata::score(std::size_t side) const {
  return make(tally_->sides[side].score, tally_->deals, true, match_->sides[side].copies);
}

Stratum Strata::seat(Seat seat) const { return make(tally_->seats[seat.index()], tally_->deals, false, 1); }

Stratum Strata::at_look(const LookTally& look, std::size_t side) const {
  return make(look.measures[side], look.deals, info_->ranked_by_score, match_->sides[side].copies);
}

Stratum Strata::difference(std::size_t a, std::size_t b) const {
  const bool of_score = info_->ranked_by_score;
  const auto measure = of_score ? &SideTally::score : &SideTally::wins;
  const Sums& x = tally_->sides[a].*measure;
  const Sums& y = tally_->sides[b].*measure;
  const PairTally& pair = tally_->pairs[pair_index(a, b)];
  const int a_copies = match_->sides[a].copies;
  const int b_copies = match_->sides[b].copies;
  const double scale = steps(of_score) * a_copies * b_copies;
  const Range<double> a_range = range(of_score, a_copies);
  const Range<double> b_range = range(of_score, b_copies);
  return {
      tally_->deals,
      static_cast<double>(x.sum * b_copies - y.sum * a_copies) / (scale * static_cast<double>(tally_->deals)),
      difference_scatter(tally_->deals, x, b_copies, y, a_copies,
                         of_score ? pair.score_product : pair.wins_product) /
          (scale * scale),
      {a_range.min - b_range.max, a_range.max - b_range.min}};
}

}  // namespace croupier
