#include "croupier/tournaments/results/yaml_text.h"

#include <algorithm>

#include <yaml-cpp/emitter.h>

#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

// Text is left without quotes only where no YAML reader could take it for a number, a flag or null.
void write_text(YAML::Emitter& out, const std::string& text) {
  const std::string folded = fold_name(text);
  const auto keywords = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
  const bool is_word =
      folded.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.0123456789") == std::string::npos &&
      folded[0] >= 'a' && std::ranges::find(keywords, folded) == keywords.end();
  if (has_unseen_characters(text)) out << YAML::EscapeNonAscii;
  if (!is_word) out << YAML::DoubleQuoted;
  out << text;
}

void write_value(YAML::Emitter& out, const Value& value, int block_levels) {
  if (value.is_list()) {
    out << (block_levels > 0 && !value.list().empty() ? YAML::Block : YAML::Flow) << YAML::BeginSeq;
    for (const Value& item : value.list()) write_value(out, item, block_levels - 1);
    out << YAML::EndSeq;
  } else if (value.is_map()) {
    out << (block_levels > 0 && !value.map().empty() ? YAML::Block : YAML::Flow) << YAML::BeginMap;
    for (const Field& field : value.map()) {
      write_text(out, field.name);
      write_value(out, field.value, block_levels - 1);
    }
    out << YAML::EndMap;
  } else if (value.is_null()) {
    out << YAML::LowerNull << YAML::Null;
  } else if (std::holds_alternative<std::string>(value.data())) {
    write_text(out, value.text());
  } else {
    out << value.text();
  }
}

}  // namespace

std::string to_yaml(const Value& tournament) {
  YAML::Emitter out;
  write_value(out, tournament, 2);
  return std::string(out.c_str()) + "\n";
}

}  // namespace croupier
