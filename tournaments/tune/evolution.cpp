#include "croupier/tournaments/tune/evolution.h"

#include <algorithm>
#include <cmath>

namespace croupier {
namespace {

constexpr double kFirstSpread = 0.15;
// Under noise the spread drifts. Too small, and the candidates no longer differ by more than the noise.
constexpr double kLeastSpread = 0.02;
constexpr double kMostSpread = 0.4;

// Weights that fall with rank through the better half, and add up to 0. Equal values share their weights.
std::vector<double> utilities(const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  std::vector<double> by_rank;
  double total = 0;
  for (int rank = 1; rank <= count; ++rank)
    total += by_rank.emplace_back(std::max(0.0, std::log((count / 2 + 1) / rank)));
  std::vector<double> weights;
  for (const double value : values) {
    const auto ahead = std::ranges::count_if(values, [&](double other) { return other > value; });
    const auto equal = std::ranges::count(values, value);
    double shared = 0;
    for (auto rank = ahead; rank < ahead + equal; ++rank)
      shared += by_rank[rank] / static_cast<double>(equal);
    weights.push_back(shared / total - 1 / count);
  }
  return weights;
}

}  // namespace

Evolution::Evolution(Point start, Random random)
    : center_(std::move(start)), spread_(center_.size(), kFirstSpread), random_(random) {}

std::vector<Evolution::Point> Evolution::propose(int count) {
  offsets_.assign(count, Point(center_.size()));
  std::vector<Point> points = offsets_;
  for (int k = 0; k < count; ++k) {
    for (std::size_t i = 0; i < center_.size(); ++i) {
      offsets_[k][i] = k % 2 == 0 ? random_.normal() : -offsets_[k - 1][i];
      points[k][i] = std::clamp(center_[i] + spread_[i] * offsets_[k][i], 0.0, 1.0);
    }
  }
  return points;
}

void Evolution::learn(const std::vector<double>& values) {
  const auto dimensions = static_cast<double>(center_.size());
  const double spread_rate = (3 + std::log(dimensions)) / (5 * std::sqrt(dimensions));
  const std::vector<double> weights = utilities(values);
  for (std::size_t i = 0; i < center_.size(); ++i) {
    double shift = 0;
    double widening = 0;
    for (std::size_t k = 0; k < weights.size(); ++k) {
      shift += weights[k] * offsets_[k][i];
      widening += weights[k] * (offsets_[k][i] * offsets_[k][i] - 1);
    }
    center_[i] = std::clamp(center_[i] + spread_[i] * shift, 0.0, 1.0);
    spread_[i] = std::clamp(spread_[i] * std::exp(spread_rate / 2 * widening), kLeastSpread, kMostSpread);
  }
}

}  // namespace croupier
