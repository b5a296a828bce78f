#include "croupier/tournaments/spec/slips.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <yaml-cpp/exceptions.h>

#include "croupier/framework/names.h"
#include "croupier/framework/text.h"

namespace croupier {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kKeyCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.- ";

void skip_while(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
}

bool starts_with_key(std::string_view line) {
  skip_while(line, kKeyCharacters);
  return line.starts_with(": ") || line.starts_with(":\n");
}

// Returns what stands between the quotes that `text` starts with, or nothing if they are never closed.
std::optional<std::string_view> quoted_part(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escapes = text[0] == '"' ? text[i] == '\\' : text.substr(i).starts_with("''");
    if (!escapes && text[i] == text[0]) return text.substr(1, i - 1);
    i += escapes ? 1 : 0;
  }
  return std::nullopt;
}

// yaml-cpp lets a quote run to the end of the file, or over the keys that follow to the next quote.
bool has_open_quote(const SourceText& file, std::size_t offset) {
  const std::string_view source = file.text();
  const std::string_view text = written_value(file, offset);
  if (!text.starts_with('"') && !text.starts_with('\'')) return false;
  const std::optional<std::string_view> quoted = quoted_part(text);
  if (!quoted) return true;
  if (quoted->find('\n') == std::string_view::npos) return false;

  const std::size_t line = source.rfind('\n', offset) + 1;
  const std::size_t key = source.find_first_not_of(" -", line);
  const std::size_t indent = (key < offset ? key : source.find_first_not_of(' ', line)) - line;
  for (std::string_view rest = *quoted; rest.find('\n') != std::string_view::npos;) {
    rest.remove_prefix(rest.find('\n') + 1);
    if (rest.find_first_not_of(' ') <= indent && starts_with_key(rest)) return true;
  }
  return false;
}

// In “Greedy” vs “Random” the quotes belong to the text. In “Greedy” or “Greedy they were meant for YAML.
bool is_in_curly_quotes(std::string_view text) {
  constexpr std::array<std::string_view, 5> kCurly{"“", "”", "‘", "’", "„"};
  constexpr std::size_t kLength = kCurly[0].size();
  if (std::ranges::find(kCurly, text.substr(0, kLength)) == kCurly.end()) return false;
  const bool single = text.starts_with("‘") || text.starts_with("’");
  const std::size_t closing =
      single ? text.find("’", kLength) : std::min(text.find("”", kLength), text.find("“", kLength));
  return closing == std::string_view::npos || closing + kLength == text.size();
}

void check_colon(const SourceText& source, std::size_t start, std::string_view line) {
  constexpr std::string_view kFullWidth = "：";
  const std::size_t colon = std::min(line.find(':'), line.find(kFullWidth));
  if (colon == std::string_view::npos) return;
  const bool full_width = line[colon] != ':';
  const std::string_view key = line.substr(0, colon);
  const std::string_view after = line.substr(colon + (full_width ? kFullWidth.size() : 1));
  const bool plain_key = key.find_first_not_of(kKeyCharacters) == std::string_view::npos;
  const bool is_file = source.line_starts().size() > 1;  // A single line is a value from the command line.
  if (!full_width) {
    const bool top_key = is_file && plain_key && !key.empty() && key.find(' ') == std::string_view::npos;
    if (top_key && !after.empty() && after.find_first_of(" \t") != 0)
      source.refuse(start + colon, "put a space after this colon");
    return;
  }
  // Within Chinese text a full-width colon is just text, unless a value seems to follow it.
  const bool other_key = is_file && key.find_first_of("#\"'[{") == std::string_view::npos &&
                         (after.empty() || after.find_first_of(" [{") == 0);
  if (plain_key || other_key)
    source.refuse(start + colon, "this is a full-width colon; write a plain colon and a space");
}

}  // namespace

void check_line(const SourceText& source, std::size_t start) {
  const std::string_view line = source.from(start).substr(0, source.from(start).find('\n'));
  const std::size_t indent = line.find_first_not_of(" \t");
  if (indent == std::string_view::npos || line[indent] == '#') return;
  if (line.find('\t') < indent && line[indent] != '{')
    source.refuse(start + line.find('\t'), "YAML cannot be indented with tabs; use spaces");
  if (line.starts_with("```"))
    source.refuse(start, "this is a Markdown fence; remove it, and the one that closes it");
  if (line.substr(indent).starts_with("\u3000"))
    source.refuse(start + indent, "this is a full-width space; indent with plain spaces");
  check_colon(source, start, line);
}

void check_scalar(const SourceText& source, std::size_t offset, std::string_view tag, std::string_view text) {
  const bool plain = tag == "?";
  if (!plain && tag != "!" && !tag.starts_with("tag:yaml.org,"))
    source.refuse(offset, "YAML takes a word that starts with ! for a tag; put the text in quotes");
  if (plain && is_in_curly_quotes(text))
    source.refuse(offset, "YAML does not know curly quotes; use straight ones, or none");
  if (has_open_quote(source, offset)) source.refuse(offset, "this quote is never closed");
}

std::string_view written_value(const SourceText& source, std::size_t offset) {
  std::string_view text = source.from(offset);
  while (text.starts_with('&') || text.starts_with('!')) {
    text.remove_prefix(std::min(text.size(), text.find_first_of(" \n")));
    skip_while(text, " \n");
  }
  return text;
}

std::string explain_lone_key(std::string_view key) {
  if (key.find_first_of(kDigits) == 0)
    return "a comma inside { } ends a value; write numbers as 10000 or 0.5";
  if (has_full_width(key)) return fmt::format("{} needs a colon; {}", quote(key), kFullWidthAdvice);
  if (key.find(':') != std::string_view::npos)
    return fmt::format("put a space after the colon in {}", quote(key));
  if (key.starts_with("--"))
    return "YAML allows a line of dashes only if it has exactly three; remove this one";
  return fmt::format("{} needs a colon and a value after it, or a # before it if it is a comment",
                     quote(key));
}

void check_lines_before(const SourceText& source, std::size_t colon) {
  std::size_t start = source.line_start(colon);
  if (source.text().find(':', start) != colon) return;
  std::string_view lone;
  std::size_t least_indent = std::string_view::npos;
  while (start > 0) {
    const std::size_t end = start - 1;
    start = source.line_start(end);
    const std::string_view line = source.from(start).substr(0, end - start);
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == std::string_view::npos || line[indent] == '#') continue;
    const std::string_view text = line.substr(indent);
    if (text == "---" || text.find_first_of(":]}") != std::string_view::npos) break;
    if (indent > least_indent) continue;
    least_indent = indent;
    if (!text.starts_with("- ")) lone = text;
  }
  if (!lone.empty()) source.refuse(lone.data() - source.text().data(), explain_lone_key(lone));
}

std::string explain_yaml_error(const SourceText& source, std::size_t offset, const std::string& message) {
  namespace errors = YAML::ErrorMsg;
  constexpr std::string_view kBackslash =
      "between double quotes a backslash starts an escape; use single quotes, or write each backslash twice";
  static const std::array<std::pair<std::string_view, std::string_view>, 10> kExplanations{{
      {errors::MAP_VALUE, "unexpected colon; check the indentation, and quote any text that holds \": \""},
      {errors::END_OF_MAP_FLOW, "a { before this point is not closed, or a comma is missing"},
      {errors::END_OF_SEQ_FLOW, "a [ before this point is not closed, or a comma is missing"},
      {errors::END_OF_MAP, "this does not line up with the keys above; check the indentation and any quotes"},
      {errors::END_OF_SEQ, "this does not line up with the list above; check the indentation and any quotes"},
      {errors::EOF_IN_SCALAR, "a quote before this point is never closed"},
      {errors::UNKNOWN_TOKEN, "a value cannot start with this character; put it in quotes"},
      {errors::INVALID_HEX, kBackslash},
      {errors::INVALID_ESCAPE, kBackslash},
      {errors::INVALID_UNICODE, kBackslash},
  }};
  if (source.from(offset).starts_with('?'))
    return "inside { } or [ ], text that holds a ? needs quotes around it";
  if (offset > 0 && source.from(offset - 1).starts_with('\'') &&
      source.from(offset).find_first_of(kKeyCharacters) == 0)
    return "the apostrophe before this point ends the quoted text; put the text in double quotes";
  const auto* found =
      std::ranges::find_if(kExplanations, [&](const auto& pair) { return message.starts_with(pair.first); });
  return found != kExplanations.end() ? std::string(found->second) : "this is not valid YAML: " + message;
}

// [100,200,300] is clear enough. A list is ambiguous if it mixes commas with and without a space after them,
// or holds a group such as 000.
void CommaWatch::see(const SourceText& source, std::size_t offset, std::string_view text) {
  const std::string_view before = std::string_view(source.text()).substr(0, offset);
  const bool splits = before.ends_with(',') && kDigits.find(before[offset - 2]) != std::string_view::npos &&
                      text.find_first_of(kDigits) == 0;
  if (splits && !suspect_) suspect_ = offset - 1;
  spaced_ = spaced_ || before.ends_with(", ");
  const bool padded = splits && text.size() == 3 && text[0] == '0' &&
                      text.find_first_not_of(kDigits) == std::string_view::npos;
  if (padded || (spaced_ && suspect_)) {
    source.refuse(padded ? offset - 1 : *suspect_,
                  "inside [ ] a comma ends a value; write one number as 1500 or 0.5, and two with a space "
                  "after the comma");
  }
}

}  // namespace croupier
