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
  skip_while(line, " -");
  skip_while(line, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-");
  return line.starts_with(": ") || line.starts_with(":\n");
}

// yaml-cpp lets a quote run to the end of the file, or over other keys to the next quote.
bool has_open_quote(std::string_view text) {
  while (text.starts_with('&') || text.starts_with('!')) {
    text.remove_prefix(std::min(text.size(), text.find_first_of(" \n")));
    skip_while(text, " \n");
  }
  if (!text.starts_with('"') && !text.starts_with('\'')) return false;
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escapes = text[0] == '"' ? text[i] == '\\' : text.substr(i).starts_with("''");
    if (!escapes && text[i] == text[0]) return false;
    if (text[i] == '\n' && starts_with_key(text.substr(i + 1))) break;
    i += escapes ? 1 : 0;
  }
  return true;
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
  if (has_open_quote(std::string_view(source.text()).substr(offset))) refuse("this quote is never closed");
}

// [100,200,300] is plain enough. It is a mix of the two kinds of comma, or a group such as 000, that is not.
void CommaWatch::see(const SourceText& source, std::size_t offset, std::string_view text) {
  const std::string_view before = std::string_view(source.text()).substr(0, offset);
  const bool splits = before.ends_with(',') && kDigits.find(before[offset - 2]) != std::string_view::npos &&
                      text.find_first_of(kDigits) == 0;
  if (splits && !suspect_) suspect_ = offset - 1;
  spaced_ = spaced_ || !before.ends_with(',');
  const bool padded = splits && text.size() == 3 && text[0] == '0' &&
                      text.find_first_not_of(kDigits) == std::string_view::npos;
  if (padded || (spaced_ && suspect_)) {
    throw InputError(source.place(padded ? offset - 1 : *suspect_),
                     "inside [ ] a comma ends a value; write one number as 1500 or 0.5, and two with a space "
                     "after the comma");
  }
}

}  // namespace croupier
