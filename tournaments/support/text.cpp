#include "croupier/tournaments/support/text.h"

#include <utf8proc.h>

namespace croupier {
namespace {

constexpr std::string_view kReplacement = "\uFFFD";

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
    clean += control || not_a_character ? kReplacement : bytes;
  }
  return clean;
}

}  // namespace croupier
