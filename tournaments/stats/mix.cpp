// The logit equilibrium p = softmax(leads * p / t) tends to the Nash equilibrium of greatest entropy as the
// temperature t falls to 0. Newton's method follows it down.
#include <algorithm>
#include <cmath>
#include <numeric>

#include <Eigen/LU>

#include "croupier/tournaments/results/lookup.h"
#include "croupier/tournaments/stats/explanations.h"

namespace croupier {
namespace mix {
namespace {

using Square = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, 0, kMostAgentsInMix, kMostAgentsInMix>;
using Column = Eigen::Matrix<double, Eigen::Dynamic, 1, 0, kMostAgentsInMix, 1>;

Column softmax(const Column& logits) {
  const Column weights =
      logits.unaryExpr([top = logits.maxCoeff()](double logit) { return std::exp(logit - top); });
  return weights / weights.sum();
}

void settle(const Square& leads, double temperature, Column& logits) {
  constexpr int kMostSteps = 50;
  const auto residual = [&](const Column& at) -> Column {
    return temperature * at - leads.lazyProduct(softmax(at));
  };
  Column error = residual(logits);
  for (int step = 0; step < kMostSteps && error.norm() > temperature * 1e-6 + 1e-15; ++step) {
    const Column shares = softmax(logits);
    const Column gains = leads.lazyProduct(shares);
    Square slope = (gains.replicate(1, gains.size()) - leads) * shares.asDiagonal();
    slope.diagonal().array() += temperature;
    Column move = slope.partialPivLu().solve(error);
    for (int halving = 0; halving < 30 && residual(logits - move).norm() >= error.norm(); ++halving)
      move /= 2;
    logits -= move;
    error = residual(logits);
  }
}

// It cools until the temperature is `coldest` times the largest lead.
Column equilibrium(const Square& leads, double coldest) {
  const auto agents = leads.rows();
  for (int agent = 0; agent < agents; ++agent) {
    if ((leads.row(agent).array() > 0).count() == agents - 1) return Column::Unit(agents, agent);
  }
  Column logits = Column::Zero(agents);
  if (const double largest = leads.maxCoeff(); largest > 0) {
    for (int level = 0; std::ldexp(1, -2 * level) >= coldest; ++level)
      settle(leads / largest, std::ldexp(1, -2 * level), logits);
  }
  return softmax(logits);
}

// Multiplying the leads by this on both sides gives copies of one agent their mean lead. Chance would
// otherwise hand the whole share to one of them.
Square averaging_copies(const Variant& variant, const VariantResult& result) {
  std::vector<Value> kinds;
  for (const Standing& standing : result.standings) {
    Value::List members;
    for (const Member& member : variant.entrants[variant.entrant_named(standing.agent)].members())
      members.insert(members.end(), {member.type->name, member.strategy.params, member.reaction});
    kinds.emplace_back(members);
  }
  return Square::NullaryExpr(std::ssize(kinds), std::ssize(kinds), [&](Eigen::Index a, Eigen::Index b) {
    return kinds[a] == kinds[b] ? 1.0 / static_cast<double>(std::ranges::count(kinds, kinds[a])) : 0;
  });
}

double rounded(double share) { return std::round(share * 1e6) / 1e6; }

}  // namespace
}  // namespace mix

std::vector<double> nash_mix(int agents, const std::function<double(int, int)>& lead) {
  const mix::Column shares = mix::equilibrium(mix::Square::NullaryExpr(agents, agents, lead), 1e-10);
  return {shares.begin(), shares.end()};
}

// Each resampling draws every lead from its normal distribution. A share jumps when a close pair changes
// sides, which makes the usual percentiles too narrow, so the interval spans all the draws.
void add_mix(const Variant& variant, const Judge& judge, double alpha, VariantResult& result) {
  const auto agents = std::ssize(result.standings);
  if (variant.game->positions() != 2 || agents < 3 || agents > kMostAgentsInMix ||
      result.pairs.size() != pair_index(0, agents))
    return;
  const auto place_of = [&](const std::string& agent) {
    return find_standing(result, agent) - result.standings.data();
  };
  mix::Square leads = mix::Square::Zero(agents, agents);
  mix::Square errors = mix::Square::Zero(agents, agents);
  for (const Pair& pair : result.pairs) {
    const auto [a, b] = std::pair(place_of(pair.a), place_of(pair.b));
    leads(a, b) = variant.lower_is_better() ? -pair.difference.mean : pair.difference.mean;
    leads(b, a) = -leads(a, b);
    errors(std::max(a, b), std::min(a, b)) =
        (pair.difference.high - pair.difference.low) / 2 / normal_quantile(judge.pair_alpha());
  }
  const auto pooled = [average = mix::averaging_copies(variant, result)](const mix::Square& each) {
    const mix::Square by_row = average.lazyProduct(each);
    const mix::Square both = by_row.lazyProduct(average);
    return mix::Square((both - both.transpose()) / 2);  // This keeps rounding from breaking a tie.
  };
  const mix::Square fair = pooled(leads);
  const std::vector<double> shares =
      nash_mix(static_cast<int>(agents), [&](int a, int b) { return fair(a, b); });
  const mix::Column against_mix = fair.lazyProduct(mix::Column::Map(shares.data(), agents));
  for (int a = 0; a < agents; ++a) {
    const double share = mix::rounded(shares[a]);
    result.mix.push_back(
        {result.standings[a].agent, {share, share, share}, share > 0 ? 0 : mix::rounded(against_mix[a])});
  }
  Random random;
  mix::Square drawn = mix::Square::Zero(agents, agents);
  for (int draw = 0; draw < std::min(10 / alpha, 2000.0); ++draw) {
    for (int a = 0; a < agents; ++a) {
      for (int b = 0; b < a; ++b) {
        drawn(a, b) = leads(a, b) + errors(a, b) * random.normal();
        drawn(b, a) = -drawn(a, b);
      }
    }
    const mix::Column other = mix::equilibrium(pooled(drawn), 1e-5);
    for (int a = 0; a < agents; ++a) {
      Estimate& share = result.mix[a].share;
      share = {share.mean, std::min(share.low, mix::rounded(other[a])),
               std::max(share.high, mix::rounded(other[a]))};
    }
  }
}

}  // namespace croupier
