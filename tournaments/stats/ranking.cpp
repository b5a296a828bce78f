#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <Eigen/Cholesky>

#include "croupier/tournaments/results/figures.h"
#include "croupier/tournaments/stats/standings.h"

namespace croupier {
namespace {

// A least-squares fit. A small pull toward 0 settles the average of each group of agents that met.
std::map<std::string, double> fit_levels(const VariantResult& variant) {
  constexpr double kPull = 1e-9;
  std::map<std::string, int> positions;
  for (const Standing& standing : variant.standings) positions.emplace(standing.agent, positions.size());
  const auto agents = std::ssize(positions);
  Eigen::MatrixXd meetings = kPull * Eigen::MatrixXd::Identity(agents, agents);
  Eigen::MatrixXd leads = Eigen::MatrixXd::Zero(agents, 1);
  for (const Pair& pair : variant.pairs) {
    const int a = positions[pair.a];
    const int b = positions[pair.b];
    for (const auto& [own, other, lead] :
         {std::tuple{a, b, pair.difference.mean}, {b, a, -pair.difference.mean}}) {
      meetings(own, own) += 1;
      meetings(own, other) -= 1;
      leads(own, 0) += lead;
    }
  }
  const Eigen::MatrixXd fit = meetings.llt().solve(leads);
  std::map<std::string, double> levels;
  for (const auto& [agent, position] : positions) levels[agent] = rounded_for_storage(fit(position, 0));
  return levels;
}

}  // namespace

void rank_by(std::vector<Standing>& standings, const std::function<double(const Standing&)>& level) {
  const auto known_level = [&](const Standing& standing) {
    const double own = standing.games > 0 ? level(standing) : kUnknown;
    return std::isnan(own) ? -std::numeric_limits<double>::infinity() : own;
  };
  // Ties keep their order. Clang warns of what std::stable_sort uses in the library of GCC 12.
  std::multimap<double, Standing, std::greater<>> sorted;
  for (const Standing& standing : standings) sorted.emplace(known_level(standing), standing);
  std::ranges::transform(sorted, standings.begin(), [](auto& entry) { return std::move(entry.second); });
  for (std::size_t i = 0; i < standings.size() && standings[i].games > 0; ++i) {
    const bool tied = i > 0 && known_level(standings[i]) == known_level(standings[i - 1]);
    standings[i].rank = tied ? standings[i - 1].rank : static_cast<int>(i) + 1;
  }
}

void adjust_ranks(VariantResult& variant, Measure measure, bool lower_is_better) {
  variant.ranks_adjusted = true;
  if (measure == Measure::kWinRate)
    return rank_by(variant.standings, [](const Standing& standing) { return standing.rating.mean; });
  const std::map<std::string, double> levels = fit_levels(variant);
  rank_by(variant.standings,
          [&](const Standing& standing) { return (lower_is_better ? -1 : 1) * levels.at(standing.agent); });
}

}  // namespace croupier
