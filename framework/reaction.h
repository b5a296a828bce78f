// How long an agent takes to carry out what it has decided.
#pragma once

#include <cmath>
#include <cstdint>

#include "croupier/framework/duration.h"
#include "croupier/framework/options.h"
#include "croupier/framework/random.h"

namespace croupier {

class Reaction {
 public:
  enum class Model : std::uint8_t { kLognormal, kGamma, kExGaussian, kFixed };

  // A reaction that always takes `time`.
  Reaction(Duration time = {}) : mean_(time) {}

  // `mean` and `sd` describe the reaction time itself, and not an underlying distribution. `tau` is the mean
  // of an ex-Gaussian's exponential tail, and must not exceed `sd`.
  Reaction(Model model, Duration mean, Duration sd, Duration tau = {});

  // Reads `200ms`, or `{model: gamma, mean: 250ms, sd: 50ms}`. Throws InputError.
  static Reaction parse(const Value& value);
  Value to_value() const;
  static std::vector<OptionInfo> describe_keys();  // The keys that `parse` accepts.

  Duration mean() const { return mean_; }
  bool is_fixed() const { return sd_ == Duration::zero(); }
  Duration draw(Random& random) const { return is_fixed() ? mean_ : draw_varying(random); }

  // The chance of reacting within `time`.
  double chance_within(Duration time) const;

 private:
  Duration draw_varying(Random& random) const {
    constexpr auto kLongest = static_cast<double>(Duration(std::chrono::hours(24)).count());
    double time =
        model_ == Model::kGamma ? spread_ * random.gamma(location_) : location_ + spread_ * random.normal();
    if (model_ == Model::kLognormal) time = std::exp(time);
    if (model_ == Model::kExGaussian) time += static_cast<double>(tau_.count()) * random.exponential();
    return round_to_ticks(time < 0 ? 0 : time > kLongest ? kLongest : time);
  }

  Model model_ = Model::kFixed;
  Duration mean_{};
  Duration sd_{};
  Duration tau_{};
  // The mean and sd of the underlying normal distribution, or the shape and scale of the gamma, for ticks.
  double location_ = 0;
  double spread_ = 0;
};

}  // namespace croupier
