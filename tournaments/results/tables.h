// Results as tidy tables, with one observation in each row.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

using OnRow = std::function<void(const Value::List&)>;

struct ResultTable {
  const char* name;
  void (*write)(const Results&, const OnRow&);  // The first row names the columns.
  bool only_with_rows = false;                  // Without any, it gets no file.
};

extern const std::array<ResultTable, 7> kResultTables;

// Throws InputError for an unknown name.
const ResultTable& find_table(std::string_view name);

// Adds the names of `values` that `paths` lacks.
void add_paths(const Value::Map& values, std::vector<std::string>& paths);

// The cells that start each row: the variant, then its value for each path that varies. Where the variant
// sets none, that is the value in `tournament`.
Value::List variant_cells(const std::string& name, const Value::Map& values,
                          const std::vector<std::string>& paths, const Value& tournament);

// Text that a spreadsheet would take for a formula gets an apostrophe in front. Null is an empty cell.
std::string csv_line(const Value::List& cells);

// Spreadsheets need the mark to read UTF-8, but it trips some programs, so plain ASCII goes without.
std::string byte_order_mark_for(std::string_view text);

std::string to_csv(const ResultTable& table, const Results& results);

}  // namespace croupier
