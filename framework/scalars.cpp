#include "croupier/framework/scalars.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/error.h"
#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

using namespace std::chrono_literals;

constexpr double kLargestExactDouble = 0x1p53;

struct TimeUnit {
  Duration length;
  std::array<std::string_view, 5> names;
};
constexpr std::array<TimeUnit, 5> kTimeUnits{{{1h, {"h", "hr", "hour", "hours"}},
                                              {1min, {"min", "mins", "minute", "minutes"}},
                                              {1s, {"s", "sec", "secs", "second", "seconds"}},
                                              {1ms, {"ms", "msec", "millisecond", "milliseconds"}},
                                              {1us, {"us", "µs", "μs", "microsecond", "microseconds"}}}};

[[noreturn]] void refuse(const Value& value, std::string_view why) {
  throw InputError(value.place(),
                   fmt::format("{} {}{}", quote(value.text()), why,
                               has_full_width(value.text()) ? std::string("; ") + kFullWidthAdvice : ""));
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string_view trim(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// Whether `text` is like 12,345,678.
bool has_thousands_commas(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  if (text.size() < 5 || text.size() % 4 == 0 || text.front() == '0') return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text.size() - i) % 4 == 0 ? text[i] != ',' : !is_digit(text[i])) return false;
  }
  return true;
}

// The text as std::from_chars wants it: no plus sign, and no underscores between digits.
std::string plain(const Value& value) {
  const std::string written = value.text();
  std::string_view text = trim(written);
  if (text.size() > 1 && text[0] == '+' && text[1] != '-') text.remove_prefix(1);
  std::string digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool separates =
        text[i] == '_' && i > 0 && i + 1 < text.size() && is_digit(text[i - 1]) && is_digit(text[i + 1]);
    if (!separates) digits += text[i];
  }
  return digits;
}

struct Quantity {
  double number = 0;
  std::string unit;
};

Quantity read_quantity(const Value& value, const std::string& text, std::string_view example) {
  if (text.find(',') != std::string::npos) {
    refuse(value,
           "has a comma, which is ambiguous; write decimals with a point (0.5) and thousands plain (1000)");
  }
  Quantity quantity;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), quantity.number);
  if (error == std::errc::result_out_of_range) refuse(value, "is out of range");
  if (error != std::errc() || !std::isfinite(quantity.number))
    refuse(value, fmt::format("is not {}", example));
  quantity.unit = trim(end);
  return quantity;
}

bool is_one_of(const Value& value, std::initializer_list<std::string_view> words) {
  const std::string text = value.text();
  return std::ranges::any_of(words, [&](std::string_view word) { return same_name(trim(text), word); });
}

}  // namespace

bool read_flag(const Value& value) {
  if (is_one_of(value, {"true", "yes", "on"})) return true;
  if (is_one_of(value, {"false", "no", "off"})) return false;
  refuse(value, "is neither true nor false");
}

std::int64_t read_integer(const Value& value) {
  constexpr std::string_view kExample = "a whole number, such as 7, 10_000 or 1e6";
  std::string text = plain(value);
  if (has_thousands_commas(text)) std::erase(text, ',');
  std::int64_t integer = 0;
  const int base = text.starts_with("0x") ? 16 : text.starts_with("0o") ? 8 : 10;
  const char* digits = text.data() + (base == 10 ? 0 : 2);
  const auto [end, error] = std::from_chars(digits, text.data() + text.size(), integer, base);
  if (error == std::errc() && end == text.data() + text.size() && (base == 10 || *digits != '-'))
    return integer;
  if (base != 10 && error == std::errc::result_out_of_range) refuse(value, "is out of range");

  if (std::ranges::count(text, '.') == 1) {
    std::string grouped = text;
    std::ranges::replace(grouped, '.', ',');
    if (has_thousands_commas(grouped)) refuse(value, "is ambiguous; write a whole number without a point");
  }
  const auto [number, unit] = read_quantity(value, text, kExample);
  if (!unit.empty() || number != std::floor(number)) refuse(value, fmt::format("is not {}", kExample));
  if (std::abs(number) > kLargestExactDouble) refuse(value, "is out of range");
  return static_cast<std::int64_t>(number);
}

double read_number(const Value& value) {
  constexpr std::string_view kExample = "a number, such as 0.5, 5% or 1e-3";
  const std::string text = plain(value);
  const auto [number, unit] = read_quantity(value, text, kExample);
  if (unit.empty()) return number;
  if (unit != "%") refuse(value, fmt::format("is not {}", kExample));
  // Through decimal digits, so that 0.7% is the very same number as 0.007.
  return read_quantity(value, fmt::format("{:.15g}", number / 100), kExample).number;
}

Duration read_duration(const Value& value) {
  const auto [number, unit] = read_quantity(value, plain(value), "a time, such as 250ms, 1.5s or 2min");
  if (unit.empty() && number == 0) return {};
  if (unit.empty()) refuse(value, fmt::format("needs a unit: write {0}ms or {0}s", number));
  for (const auto& [length, names] : kTimeUnits) {
    if (std::ranges::find(names, fold_name(unit)) == names.end()) continue;
    const double ticks = number * static_cast<double>(length.count());
    if (std::abs(ticks) > kLargestExactDouble) refuse(value, "is out of range");
    if (ticks != 0 && std::abs(ticks) < 0.5) refuse(value, "is shorter than the clock's tick of 1us");
    return Duration{std::llround(ticks)};
  }
  refuse(value, "has an unknown unit; use us, ms, s, min or h");
}

std::string show_duration(Duration duration) {
  if (duration == Duration::zero()) return "0s";
  if (duration >= 1h && duration % 1h == 0s) return fmt::format("{}h", duration / 1h);
  if (duration >= 1s) return fmt::format("{}s", to_seconds(duration));
  return fmt::format("{}ms", std::chrono::duration<double, std::milli>(duration).count());
}

bool is_none(const Value& value) {
  return value.is_null() || (!value.is_list() && !value.is_map() && is_one_of(value, {"none", "unlimited"}));
}

std::pair<double, std::string> read_quantity(const Value& value) {
  const std::string text = fold_name(trim(value.text()));
  const std::size_t unit = text.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
  if (unit == 0) refuse(value, "does not start with a number");
  Value number = trim(value.text()).substr(0, unit);
  number.set_place(value.place());
  return {read_number(number), text.substr(unit)};
}

std::int64_t read_bytes(const Value& value) {
  const auto [number, unit] = read_quantity(value);
  double bytes = number;
  for (const std::string prefix : {"k", "m", "g", "t"}) {
    bytes *= 1024;
    if (unit != prefix && unit != prefix + "b" && unit != prefix + "ib") continue;
    if (bytes < 1024 || bytes > kLargestExactDouble) refuse(value, "is out of range");
    return std::llround(bytes / 1024) * 1024;
  }
  refuse(value, "needs a unit of KB, MB or GB, as in 256MB");
}

std::string show_bytes(std::int64_t bytes) {
  constexpr std::int64_t kMegabyte = 1 << 20;
  return bytes % kMegabyte == 0 ? fmt::format("{}MB", bytes / kMegabyte) : fmt::format("{}KB", bytes / 1024);
}

}  // namespace croupier
