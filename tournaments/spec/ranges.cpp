#include "croupier/tournaments/spec/ranges.h"

#include <cmath>

#include <fmt/core.h>

#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

bool is_time(const Value& value) {
  return std::isalpha(static_cast<unsigned char>(("0" + value.text()).back())) != 0;
}

}  // namespace

Value::List expand_range(const Value& range) {
  check_keys(range, {"from", "to", "step"}, "key", " in a range");
  const Value& first = required_field(range, "from", "a range");
  const Value& last = required_field(range, "to", "a range");
  const bool times = is_time(first) || is_time(last);
  const auto read = [&](const Value& v) { return times ? to_seconds(read_duration(v)) : read_number(v); };
  const double from = read(first);
  const double to = read(last);
  const bool counts =
      !times && from == std::floor(from) && to == std::floor(to) && range.find("step") == nullptr;
  const double step =
      counts ? std::copysign(1, to - from) : read(required_field(range, "step", "this range"));
  if (step == 0 || (to - from) / step < 0)
    throw InputError(range.place(), "this `step` never gets from `from` to `to`");
  const double count = std::floor((to - from) / step + 1e-9) + 1;
  limits::check_variant_count(count, range.place());

  Value::List values;
  for (int i = 0; i < count; ++i) {
    const double value = from + i * step;
    // Fifteen digits drop the binary noise in 0.1 + 2 * 0.1.
    const std::string text = fmt::format("{:.15g}", std::abs(value) < std::abs(step) * 1e-9 ? 0 : value);
    values.push_back(at_place(text + (times ? "s" : ""), range.place()));
  }
  return values;
}

}  // namespace croupier
