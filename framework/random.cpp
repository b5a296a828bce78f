#include "croupier/framework/random.h"

#include <cmath>
#include <stdexcept>

#include <Random123/philox.h>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <fmt/format.h>

namespace croupier {

[[gnu::flatten]] double Random::normal() {
  expect_no_tape();
  return boost::random::normal_distribution<double>()(*this);
}

[[gnu::flatten]] double Random::exponential() {
  expect_no_tape();
  return boost::random::exponential_distribution<double>()(*this);
}

double Random::gamma(double shape) {
  expect_no_tape();
  return boost::random::gamma_distribution<double>(shape)(*this);
}

Decision Random::decide(const Chances& chances) {
  double total = 0;
  for (const auto& [decision, chance] : chances) {
    total += chance;
    if (!std::isfinite(total) || chance < 0)
      throw std::invalid_argument(
          fmt::format("an agent gave a chance of {}; each must be finite, and at least 0", chance));
  }
  if (total == 0) throw std::invalid_argument("an agent gave every legal action a chance of 0");
  return chances[weighted(static_cast<int>(chances.size()), [&](int i) { return chances[i].chance; })]
      .decision;
}

DealKey::DealKey(std::uint64_t seed, std::uint64_t match, std::uint64_t deal) {
  const auto block = r123::Philox2x64()({{deal, match}}, {{seed}});
  words_ = {block[0], block[1]};
}

}  // namespace croupier
