#include "croupier/framework/text.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

namespace croupier {
namespace {

constexpr std::string_view kReplacement = "\uFFFD";
constexpr std::size_t kLongestQuote = 200;

struct Character {
  std::string_view bytes;
  utf8proc_int32_t code = -1;  // Negative for an invalid byte.

  int width() const { return code < 0 ? 1 : utf8proc_charwidth(code); }
};

Character take(std::string_view& text) {
  Character character;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &character.code);
  character.bytes = text.substr(0, size > 0 ? size : 1);
  text.remove_prefix(character.bytes.size());
  return character;
}

}  // namespace

int display_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += take(text).width();
  return width;
}

std::string shorten(std::string_view text, int width) {
  if (display_width(text) <= width) return std::string(text);
  std::string shortened;
  while (!text.empty()) {
    const Character character = take(text);
    width -= character.width();
    if (width < 1) break;
    shortened += character.bytes;
  }
  return shortened + "…";
}

std::string printable(std::string_view text) {
  std::string clean;
  while (!text.empty()) {
    const auto [bytes, code] = take(text);
    const bool control = code != '\n' && utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
    const bool not_a_character = code < 0 || code == 0xFFFE || code == 0xFFFF;
    const bool turns = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    clean += control || turns || not_a_character ? kReplacement : bytes;
  }
  return clean;
}

bool has_unseen_characters(std::string_view text) {
  while (!text.empty()) {
    const utf8proc_int32_t code = take(text).code;
    const utf8proc_category_t kind = utf8proc_category(code);
    const bool is_space = kind >= UTF8PROC_CATEGORY_ZS && kind <= UTF8PROC_CATEGORY_ZP;
    if (kind == UTF8PROC_CATEGORY_CC || kind == UTF8PROC_CATEGORY_CF || (is_space && code != ' '))
      return true;
  }
  return false;
}

std::string shell_word(const std::string& text) {
  const bool safe = !text.empty() && std::ranges::all_of(text, [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 ||
           std::string_view("_-./=,:+").find(static_cast<char>(c)) != std::string_view::npos;
  });
  if (safe) return text;
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string quote(std::string_view text) {
  std::size_t size = std::min(text.size(), kLongestQuote);
  while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80) --size;  // Whole UTF-8 characters.
  std::string quoted = "\"";
  for (const char c : text.substr(0, size)) {
    const auto byte = static_cast<unsigned char>(c);
    quoted += byte < 0x20 || byte == 0x7F ? fmt::format("\\x{:02X}", byte) : std::string(1, c);
  }
  return quoted + (size < text.size() ? "...\"" : "\"");
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return fmt::to_string(fmt::join(parts, separator));
}

}  // namespace croupier
