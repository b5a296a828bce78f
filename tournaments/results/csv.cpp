#include <algorithm>
#include <cmath>

#include "croupier/tournaments/results/tables.h"

namespace croupier {
namespace {

std::string cell(const Value& value) {
  if (value.is_null()) return {};
  if (const auto* number = std::get_if<double>(&value.data()))
    return std::isfinite(*number) ? value.text() : "";
  if (std::holds_alternative<std::int64_t>(value.data())) return value.text();
  std::string text = value.show();
  if (text.find_first_of("=+-@\t\r") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"\n\r") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

std::string csv_line(const Value::List& cells) {
  std::string line;
  for (const Value& value : cells) (line += cell(value)) += ',';
  line.back() = '\n';
  return line;
}

std::string byte_order_mark_for(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }) ? "" : "\uFEFF";
}

std::string to_csv(const ResultTable& table, const Results& results) {
  std::string text;
  table.write(results, [&](const Value::List& cells) { text += csv_line(cells); });
  return byte_order_mark_for(text) + text;
}

}  // namespace croupier
