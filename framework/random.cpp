#include "croupier/framework/random.h"

#include <Random123/philox.h>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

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

DealKey::DealKey(std::uint64_t seed, std::uint64_t match, std::uint64_t deal) {
  const auto block = r123::Philox2x64()({{deal, match}}, {{seed}});
  words_ = {block[0], block[1]};
}

}  // namespace croupier
