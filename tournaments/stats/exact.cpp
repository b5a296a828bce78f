#include <boost/multiprecision/cpp_int.hpp>

#include "croupier/tournaments/stats/strata.h"

namespace croupier {
namespace {

using Exact = boost::multiprecision::int512_t;

Exact exact(Wider number) {
  // Nearly every sum fits in one word, and a large tournament has hundreds of thousands of them.
  if (const auto small = static_cast<std::int64_t>(number.low); Wider(small) == number) return small;
  const Exact word = Exact(1) << 64;
  return (number.high * word + static_cast<std::uint64_t>(number.low >> 64)) * word +
         static_cast<std::uint64_t>(number.low);
}

double scatter_of(std::int64_t count, const Exact& sum_x, const Exact& sum_y, const Exact& product) {
  return (count * product - sum_x * sum_y).convert_to<double>() / static_cast<double>(count);
}

}  // namespace

double scatter(std::int64_t count, Wide sum_x, Wide sum_y, Wider product) {
  return scatter_of(count, exact(sum_x), exact(sum_y), exact(product));
}

double difference_scatter(std::int64_t count, const Sums& x, int x_factor, const Sums& y, int y_factor,
                          Wider product) {
  const Exact sum = x_factor * exact(x.sum) - y_factor * exact(y.sum);
  const Exact squares = x_factor * x_factor * exact(x.squares) + y_factor * y_factor * exact(y.squares) -
                        2 * x_factor * y_factor * exact(product);
  return scatter_of(count, sum, sum, squares);
}

double ratio_scatter(const MetricTally& tally) {
  const Exact total = exact(tally.total.sum);
  const Exact weight = exact(tally.weight.sum);
  const Exact scaled = weight * weight * exact(tally.total.squares) -
                       2 * total * weight * exact(tally.product) +
                       total * total * exact(tally.weight.squares);
  return scaled.convert_to<double>() / (weight * weight).convert_to<double>();
}

}  // namespace croupier
