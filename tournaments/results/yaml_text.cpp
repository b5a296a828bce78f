#include "croupier/tournaments/results/yaml_text.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/framework/support/text.h"

namespace croupier {
namespace {

// Text is left bare only where no YAML reader could take it for anything else.
std::string yaml_text(const std::string& text) {
  const std::string folded = fold_name(text);
  const bool word = folded.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.0123456789") == std::string::npos;
  const auto is = [&](std::string_view other) { return folded == other; };
  const auto keywords = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
  return word && folded[0] >= 'a' && std::ranges::none_of(keywords, is) ? text : escaped(text);
}

std::string flow_yaml(const Value& value) {
  std::vector<std::string> parts;
  if (value.is_list()) {
    for (const Value& item : value.list()) parts.push_back(flow_yaml(item));
    return "[" + join(parts, ", ") + "]";
  }
  if (value.is_map()) {
    for (const Field& field : value.map())
      parts.push_back(yaml_text(field.name) + ": " + flow_yaml(field.value));
    return "{" + join(parts, ", ") + "}";
  }
  if (value.is_null()) return "null";
  return std::holds_alternative<std::string>(value.data()) ? yaml_text(value.text()) : value.text();
}

}  // namespace

std::string to_yaml(const Value& tournament) {
  std::string yaml;
  for (const Field& key : tournament.map()) {
    std::string lines;
    if (key.value.is_list()) {
      for (const Value& item : key.value.list()) lines += "\n  - " + flow_yaml(item);
    } else if (key.value.is_map()) {
      for (const Field& field : key.value.map()) {
        lines += fmt::format("\n  {}: {}", yaml_text(field.name), flow_yaml(field.value));
      }
    }
    yaml += fmt::format("{}:{}\n", yaml_text(key.name), lines.empty() ? " " + flow_yaml(key.value) : lines);
  }
  return yaml;
}

}  // namespace croupier
