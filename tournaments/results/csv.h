// Tables as CSV files.
#pragma once

#include <string>
#include <string_view>

#include "croupier/tournaments/results/tables.h"

namespace croupier {

// Text that a spreadsheet would take for a formula gets an apostrophe in front. Null is an empty cell.
std::string csv_line(const Value::List& cells);

// Spreadsheets need the mark to read UTF-8, but it trips some programs, so plain ASCII goes without.
std::string byte_order_mark_for(std::string_view text);

std::string to_csv(const ResultTable& table, const Results& results);

}  // namespace croupier
