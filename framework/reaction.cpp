#include "croupier/framework/reaction.h"

#include <numbers>

#include <boost/math/special_functions/gamma.hpp>

#include "croupier/framework/error.h"

namespace croupier {
namespace {

using namespace std::chrono_literals;
using Model = Reaction::Model;

constexpr Range<Duration> kTimes{0s, 1h};

struct ReactionKeys {
  Model model = Model::kLognormal;
  std::optional<Duration> mean;
  std::optional<Duration> sd;
  std::optional<Duration> tau;

  void declare(Options& options) {
    options.add("model", model, {"lognormal", "gamma", "exgaussian", "fixed"}, "the distribution");
    options.add("mean", mean, kTimes, "the mean time");
    options.add("sd", sd, kTimes, "the time's standard deviation");
    options.add("tau", tau, kTimes, "the mean of an ex-Gaussian's exponential tail");
  }

  const char* fault() const {
    if (!mean) return "a reaction needs a `mean`, such as 250ms";
    if (model != Model::kExGaussian && tau) return "only `model: exgaussian` takes a `tau`";
    if (model == Model::kFixed) return sd.value_or(0s) > 0s ? "a fixed reaction takes no `sd`" : nullptr;
    if (!sd) return "this reaction needs an `sd`, such as 50ms, or else `model: fixed`";
    if (*mean == 0s && *sd > 0s) return "a reaction that varies needs a `mean` above 0";
    if (model != Model::kExGaussian) return nullptr;
    if (!tau) return "`model: exgaussian` needs a `tau`, such as 40ms";
    if (*tau > *sd) return "`tau` cannot be above `sd`, which is the spread of the whole time, tail included";
    return *tau > *mean ? "`tau` cannot be above `mean`" : nullptr;
  }
};

double ticks(Duration time) { return static_cast<double>(time.count()); }

double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double exgaussian_cdf(double offset, double sigma, double tau) {
  if (sigma == 0) return offset > 0 ? -std::expm1(-offset / tau) : 0;
  const double z = offset / sigma;
  if (tau == 0) return normal_cdf(z);
  const double k = sigma / tau;
  // Far out, the product below would be infinity times zero; Mills' ratio gives its limit.
  const double tail = k - z > 30 ? std::exp(-z * z / 2) / ((k - z) * std::sqrt(2 * std::numbers::pi))
                                 : std::exp(k * (k / 2 - z)) * normal_cdf(z - k);
  return normal_cdf(z) - tail;
}

}  // namespace

Reaction::Reaction(Model model, Duration mean, Duration sd, Duration tau)
    : model_(model), mean_(mean), sd_(sd), tau_(tau) {
  if (is_fixed()) return;
  const double variation = ticks(sd) / ticks(mean);
  if (model == Model::kLognormal) {
    spread_ = std::sqrt(std::log1p(variation * variation));
    location_ = std::log(ticks(mean)) - spread_ * spread_ / 2;
  } else if (model == Model::kGamma) {
    location_ = 1 / (variation * variation);
    spread_ = ticks(mean) / location_;
  } else {
    location_ = ticks(mean - tau);
    spread_ = std::sqrt(ticks(sd - tau) * ticks(sd + tau));
  }
}

Reaction Reaction::parse(const Value& value) {
  Value fields = value;
  if (!value.is_map()) fields = Value::Map{{"model", "fixed"}, {"mean", value}};
  ReactionKeys written;
  options_of(written).apply(fields, "key", " in a reaction");
  if (const char* fault = written.fault()) throw InputError(value.place(), fault);
  return {written.model, *written.mean, written.sd.value_or(0s), written.tau.value_or(0s)};
}

Value Reaction::to_value() const {
  ReactionKeys written{model_, mean_};
  if (model_ != Model::kFixed) written.sd = sd_;
  if (model_ == Model::kExGaussian) written.tau = tau_;
  Value fields = options_of(written).values();
  std::erase_if(fields.map(), [](const Field& field) { return field.value.is_null(); });
  return fields;
}

std::vector<OptionInfo> Reaction::describe_keys() {
  ReactionKeys keys;
  return options_of(keys).describe();
}

double Reaction::chance_within(Duration time) const {
  if (is_fixed()) return time >= mean_ ? 1 : 0;
  if (time < 0s) return 0;
  if (model_ == Model::kLognormal) return normal_cdf((std::log(ticks(time)) - location_) / spread_);
  if (model_ == Model::kExGaussian) return exgaussian_cdf(ticks(time) - location_, spread_, ticks(tau_));
  // A gamma of huge shape is normal, and beyond the series that Boost sums.
  if (location_ > 1e6) return normal_cdf(ticks(time - mean_) / ticks(sd_));
  using Quiet = boost::math::policies::policy<
      boost::math::policies::overflow_error<boost::math::policies::ignore_error>>;
  return boost::math::gamma_p(location_, ticks(time) / spread_, Quiet());
}

}  // namespace croupier
