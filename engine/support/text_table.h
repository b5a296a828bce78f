// A table whose columns stay aligned, whatever script the names are in.
#pragma once

#include <string>
#include <vector>

namespace croupier {

class TextTable {
 public:
  // `alignment` has an `l` or an `r` for each column. Further columns are aligned right.
  TextTable(std::vector<std::string> header, std::string alignment)
      : rows_{std::move(header)}, alignment_(std::move(alignment)) {}

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
  std::string text() const;  // Each line ends with a newline.

 private:
  std::vector<std::vector<std::string>> rows_;
  std::string alignment_;
};

}  // namespace croupier
