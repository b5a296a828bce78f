#include "croupier/engine/support/text_table.h"

#include <algorithm>

#include "croupier/framework/text.h"

namespace croupier {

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
