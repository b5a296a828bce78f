#include "croupier/engine/support/counts.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace croupier {

std::string show_fixed(double number, int decimals) {
  std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
  const bool zero = digits.find_first_not_of("0.") == std::string::npos;
  for (std::size_t i = std::min(digits.find('.'), digits.size()); i > 3; i -= 3) digits.insert(i - 3, ",");
  return number < 0 && !zero ? "-" + digits : digits;
}

std::string show_count(std::int64_t count) { return show_fixed(static_cast<double>(count), 0); }

std::string count_of(std::int64_t count, const std::string& one, const std::string& many) {
  return show_count(count) + " " + (count == 1 ? one : many.empty() ? one + "s" : many);
}

}  // namespace croupier
