// Numbers and tables as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace croupier {

std::string show_fixed(double number, int decimals);  // 1,234.50
std::string show_count(std::int64_t count);           // 10,000

std::string in_hex(std::uint64_t hash);  // Always with 16 digits.

// "1 game", "2 games".
std::string count_of(std::int64_t count, const std::string& one, const std::string& many = {});

// A table whose columns stay aligned, whatever script the names are in.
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
