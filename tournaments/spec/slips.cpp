#include "croupier/tournaments/spec/slips.h"

#include <algorithm>

#include "croupier/framework/error.h"

namespace croupier {
namespace {

constexpr std::string_view kDigits = "0123456789";

void skip_while(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
}

bool starts_with_key(std::string_view line) {
  skip_while(line, kKeyCharacters);
  return line.starts_with(": ") || line.starts_with(":\n");
}

// What stands between the quotes that `text` starts with. None if they are not closed.
std::optional<std::string_view> quoted_part(std::string_view text) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escapes = text[0] == '"' ? text[i] == '\\' : text.substr(i).starts_with("''");
    if (!escapes && text[i] == text[0]) return text.substr(1, i - 1);
    i += escapes ? 1 : 0;
  }
  return std::nullopt;
}

// yaml-cpp lets a quote run to the end of the file, or over the keys that follow to the next quote.
bool has_open_quote(std::string_view source, std::size_t offset) {
  std::string_view text = source.substr(offset);
  while (text.starts_with('&') || text.starts_with('!')) {
    text.remove_prefix(std::min(text.size(), text.find_first_of(" \n")));
    skip_while(text, " \n");
  }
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

}  // namespace

void check_scalar(const SourceText& source, std::size_t offset, std::string_view tag, std::string_view text) {
  const auto refuse = [&](const char* cause) { throw InputError(source.place(offset), cause); };
  const bool plain = tag == "?";
  if (!plain && tag != "!" && !tag.starts_with("tag:yaml.org,"))
    refuse("YAML takes a word that starts with ! for a tag; put the text in quotes");
  for (const std::string_view curly : {"“", "”", "‘", "’", "„"}) {
    if (plain && text.starts_with(curly))
      refuse("YAML does not know curly quotes; use straight ones, or none");
  }
  if (has_open_quote(source.text(), offset)) refuse("this quote is never closed");
}

// [100,200,300] is plain enough. It is a mix of the two kinds of comma, or a group such as 000, that is not.
void CommaWatch::see(const SourceText& source, std::size_t offset, std::string_view text) {
  const std::string_view before = std::string_view(source.text()).substr(0, offset);
  const bool splits = before.ends_with(',') && kDigits.find(before[offset - 2]) != std::string_view::npos &&
                      text.find_first_of(kDigits) == 0;
  if (splits && !suspect_) suspect_ = offset - 1;
  spaced_ = spaced_ || before.ends_with(", ");
  const bool padded = splits && text.size() == 3 && text[0] == '0' &&
                      text.find_first_not_of(kDigits) == std::string_view::npos;
  if (padded || (spaced_ && suspect_)) {
    throw InputError(source.place(padded ? offset - 1 : *suspect_),
                     "inside [ ] a comma ends a value; write one number as 1500 or 0.5, and two with a space "
                     "after the comma");
  }
}

}  // namespace croupier
