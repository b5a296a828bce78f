#include "croupier/cli/terminal/text_table.h"

#include <algorithm>

#include "croupier/cli/terminal/output.h"
#include "croupier/tournaments/support/text.h"

namespace croupier::cli {

void TextTable::print() const {
  std::vector<int> widths;
  for (const auto& row : rows_) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
  }
  for (const auto& row : rows_) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      const bool left = i < alignment_.size() && alignment_[i] == 'l';
      line += "  " + (left ? row[i] + padding : padding + row[i]);
    }
    say(line.erase(line.find_last_not_of(' ') + 1));
  }
}

}  // namespace croupier::cli
