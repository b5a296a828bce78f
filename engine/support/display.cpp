#include "croupier/engine/support/display.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/text.h"

namespace croupier {

std::string show_fixed(double number, int decimals) {
  std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
  const bool zero = digits.find_first_not_of("0.") == std::string::npos;
  for (std::size_t i = std::min(digits.find('.'), digits.size()); i > 3; i -= 3) digits.insert(i - 3, ",");
  return number < 0 && !zero ? "-" + digits : digits;
}

std::string show_count(std::int64_t count) { return show_fixed(static_cast<double>(count), 0); }

std::string in_hex(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string count_of(std::int64_t count, const std::string& one, const std::string& many) {
  return show_count(count) + " " + (count == 1 ? one : many.empty() ? one + "s" : many);
}

std::string TextTable::text() const {
  std::vector<int> widths;
  for (const auto& row : rows_) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
  }
  std::string lines;
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      const bool left = i < alignment_.size() && alignment_[i] == 'l';
      line += "  " + (left ? row[i] + padding : padding + row[i]);
    }
    lines += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return lines;
}

}  // namespace croupier
