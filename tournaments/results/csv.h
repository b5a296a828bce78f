// Results as tidy CSV files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "croupier/tournaments/results/results.h"

namespace croupier {

// Text that a spreadsheet would take for a formula gets an apostrophe in front. Null is an empty cell.
std::string csv_line(const Value::List& cells);

// Spreadsheets need the mark to read UTF-8, but it trips some programs, so plain ASCII goes without.
std::string byte_order_mark_for(std::string_view text);

// Adds the names of `values` that `paths` lacks.
void add_paths(const Value::Map& values, std::vector<std::string>& paths);

// The cells that start each row: the variant, then its value for each path that varies. Where the variant
// sets none, that is the value in `tournament`.
Value::List variant_cells(const std::string& name, const Value::Map& values,
                          const std::vector<std::string>& paths, const Value& tournament);

std::string standings_csv(const Results& results);
std::string pairs_csv(const Results& results);
std::string seats_csv(const Results& results);
std::string matches_csv(const Results& results);
std::string metrics_csv(const Results& results);

}  // namespace croupier
