// A row's mean is a ratio of two sums, and its variance is taken over the folds.
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/stats/explanations.h"

namespace croupier {
namespace {

// Some of an agent's games.
struct Portion {
  Portion(const Folds& folds, const Scale& scale) {
    double total = 0;
    for (const Folds::Fold& fold : folds.sums) {
      total += static_cast<double>(fold.total) / static_cast<double>(scale.steps_per_unit);
      games += static_cast<double>(fold.weight);
      filled += fold.weight > 0 ? 1 : 0;
    }
    mean = total / games;
    for (std::size_t i = 0; i < folds.sums.size(); ++i) {
      const auto& [own, weight] = folds.sums[i];
      shifts[i] = (static_cast<double>(own) / static_cast<double>(scale.steps_per_unit) -
                   mean * static_cast<double>(weight)) /
                  games;
    }
    down = std::min(mean - scale.range.min, scale.jackpot);
    up = std::min(scale.range.max - mean, scale.jackpot);
  }

  double games = 0;
  double mean = 0;
  double filled = 0;                           // The folds that have a game.
  std::array<double, Folds::kCount> shifts{};  // How far the luck of each fold moved the mean.
  double down = 0;                             // See `Spread::reach_down`.
  double up = 0;
};

Estimate estimate_portion(const Portion& portion, double deals, Range<double> range, double alpha) {
  double variance = 0;
  for (const double shift : portion.shifts) variance += shift * shift;
  const double degrees = portion.filled - 1;
  return estimate_mean(Spread{.mean = portion.mean,
                              .variance = variance * portion.filled / degrees,
                              .deals = degrees < 1 ? 1 : deals,
                              .degrees = degrees,
                              .range = range,
                              .reach_down = portion.down,
                              .reach_up = portion.up},
                       alpha);
}

// Both can have games of the same deal, so their shifts are subtracted fold by fold.
Estimate estimate_lead(Portion own, double own_deals, const Portion& rest, double rest_deals,
                       const Scale& scale, double alpha) {
  const double deals = std::min(own_deals, rest_deals);
  own.mean -= rest.mean;
  own.filled = std::min(own.filled, rest.filled);
  std::ranges::transform(own.shifts, rest.shifts, own.shifts.begin(), std::minus());
  own.down = deals * std::hypot(own.down / own_deals, rest.up / rest_deals);
  own.up = deals * std::hypot(own.up / own_deals, rest.down / rest_deals);
  const double width = scale.range.max - scale.range.min;
  return estimate_portion(own, deals, {-width, width}, alpha);
}

std::vector<SplitRow> split_rows(const SplitTally& tally, const Scale& scale, double alpha,
                                 double joint_alpha) {
  const double deals_a_game = static_cast<double>(tally.all.deals) / Portion(tally.all.folds, scale).games;
  std::vector<SplitRow> rows;
  for (const SplitRowTally& row : tally.rows) {
    const Portion own(row.folds, scale);
    const auto deals = static_cast<double>(row.deals);
    rows.push_back({row.value,
                    std::llround(own.games),
                    estimate_portion(own, deals, scale.range, alpha),
                    {},
                    row.first.text()});
    Folds others = tally.all.folds;
    for (int i = 0; i < std::ssize(row.folds.sums); ++i)
      others.add(i, -row.folds.sums[i].total, -row.folds.sums[i].weight);
    if (const Portion rest(others, scale); rest.games > 0)
      rows.back().difference = estimate_lead(
          own, deals, rest, std::max(rest.filled, rest.games * deals_a_game), scale, joint_alpha);
  }
  if (const Portion pooled(tally.pooled.folds, scale); pooled.games > 0) {
    rows.push_back({kPooledRow,
                    std::llround(pooled.games),
                    estimate_portion(pooled, pooled.filled, scale.range, alpha),
                    {},
                    tally.pooled.first.text()});
  }
  return rows;
}

}  // namespace

void add_splits(const Variant& variant, const Judge& judge, const VariantTally& tally,
                VariantResult& result) {
  double verdicts = 0;
  for (const std::vector<SplitTally>& splits : tally.splits) {
    for (const SplitTally& split : splits) verdicts += static_cast<double>(split.rows.size());
  }
  const Scale scale = scale_of(variant.measure, *variant.game);
  for (std::size_t i = 0; i < variant.splits.size(); ++i) {
    const std::string& name = variant.splits[i].name;
    for (Standing& standing : result.standings) {
      const SplitTally& split = tally.splits[variant.entrant_named(standing.agent)][i];
      standing.splits[name] = split_rows(split, scale, judge.ordinary_alpha(), judge.split_alpha(verdicts));
      if (split.pooled.deals == 0 || split.rows.empty()) continue;
      result.cautions.push_back(
          fmt::format("The split {} has over {} values for {}. The row {} pools the longest of them, and "
                      "counts a game once for each.",
                      name, limits::kSplitValues, standing.agent, kPooledRow));
    }
  }
}

}  // namespace croupier
