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

  // Always `time`.
  Reaction(Duration time = {}) : mean_(time) {}

  // `mean` and `sd` are those of the time itself. `tau`, the mean of an ex-Gaussian's tail, is at most `sd`.
  Reaction(Model model, Duration mean, Duration sd, Duration tau = {});

  // Reads `200ms`, or `{model: gamma, mean: 250ms, sd: 50ms}`. Throws InputError.
  static Reaction parse(const Value& value);
  Value to_value() const;
  static std::vector<OptionInfo> describe_keys();  // Those that `parse` reads.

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
  // In ticks: the underlying normal's mean and sd, or the gamma's shape and scale.
  double location_ = 0;
  double spread_ = 0;
};

}  // namespace croupier
