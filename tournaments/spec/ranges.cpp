
#include <cmath>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

bool is_time(const Value& value) {
  return std::isalpha(static_cast<unsigned char>(("0" + value.text()).back())) != 0;
}

bool is_count(const Value& value) {
  if (is_time(value) || value.text().ends_with('%')) return false;
  if (value.text().find(',') != std::string::npos) return true;  // Only a count may have commas.
  const double number = read_number(value);
  return number == std::floor(number);
}

int count_values(double steps, const Value& range) {
  if (!(steps >= 0) || std::isinf(steps))
    throw InputError(range.place(), "this `step` never gets from `from` to `to`");
  check_variant_count(std::floor(steps) + 1, range.place());
  return static_cast<int>(steps) + 1;
}

// In integers, as a double would round a large seed.
Value::List counts_between(__int128_t from, __int128_t to, const Value& written_step, const Value& range) {
  const __int128_t step = !written_step.is_null() ? read_integer(written_step) : to < from ? -1 : 1;
  const bool leads_there = step != 0 && (to - from) * step >= 0;
  const __int128_t steps = leads_there ? (to - from) / step : -1;
  Value::List values(count_values(static_cast<double>(steps), range));
  for (int i = 0; i < std::ssize(values); ++i)
    values[i] = at_place(std::to_string(static_cast<std::int64_t>(from + i * step)), range.place());
  return values;
}

Value::List amounts_between(const Value& first, const Value& last, const Value& written_step,
                            const Value& range) {
  constexpr double kNoise = 1e-9;
  const bool times = is_time(first) || is_time(last);
  const auto read = [&](const Value& v) { return times ? to_seconds(read_duration(v)) : read_number(v); };
  const double from = read(first);
  const double step = read(written_step);
  Value::List values(count_values((read(last) - from) / step + kNoise, range));
  for (int i = 0; i < std::ssize(values); ++i) {
    const double value = from + i * step;
    // Fifteen digits drop the binary noise in 0.1 + 2 * 0.1.
    values[i] =
        at_place(times ? show_duration(Duration(std::llround(value * kTicksPerSecond)))
                       : fmt::format("{:.15g}", std::abs(value) < std::abs(step) * kNoise ? 0 : value),
                 range.place());
  }
  return values;
}

}  // namespace

Value::List expand_range(const Value& range) {
  check_keys(range, {"from", "to", "step"}, "key", " in a range");
  const Value& first = required_field(range, "from", "a range");
  const Value& last = required_field(range, "to", "a range");
  const Value& step = field_or_null(range, "step");
  if (is_count(first) && is_count(last) && (step.is_null() || is_count(step)))
    return counts_between(read_integer(first), read_integer(last), step, range);
  return amounts_between(first, last, required_field(range, "step", "this range"), range);
}

void check_variant_count(double count, const std::string& place) {
  if (count <= limits::kVariants) return;
  throw InputError(place, fmt::format("this makes {} variants, over the limit of {}", show_fixed(count, 0),
                                      show_count(limits::kVariants)));
}

}  // namespace croupier
