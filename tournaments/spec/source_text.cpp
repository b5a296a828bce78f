#include "croupier/tournaments/spec/source_text.h"

#include <algorithm>
#include <array>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include "croupier/framework/error.h"

namespace croupier {
namespace {

// YAML defines a file's encoding by its first two bytes (YAML 1.2, section 5.2).
const char* encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) return "UTF-16BE";
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) return "UTF-16LE";
  return "UTF-8";
}

// Where decoding fails, the text ends with a byte that is not UTF-8, so that the error can name the place.
std::string to_utf8(std::string bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  iconv_t decoder = iconv_open("UTF-8", encoding_of(bytes));
  iconv(decoder, &in, &unread, &out, &room);
  iconv_close(decoder);
  text.resize(text.size() - room);
  return unread == 0 ? text : text + '\xFF';
}

}  // namespace

SourceText SourceText::decode(std::string name, std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kReplacements{
      {{"\r\n", "\n"}, {"\r", "\n"}, {"\u00A0", " "}, {"\u202F", " "}, {"\uFEFF", ""}, {"\u200B", ""}}};
  std::string text = to_utf8(std::string(bytes));
  for (const auto& [written, meant] : kReplacements) boost::replace_all(text, written, meant);
  SourceText source(std::move(name), std::move(text));
  source.check_characters();
  return source;
}

SourceText::SourceText(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)), line_starts_{0} {
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') line_starts_.push_back(i + 1);
    if ((text_[i] & 0xC0) == 0x80) continuation_bytes_.push_back(i);
  }
}

std::string_view SourceText::from(std::size_t offset) const {
  return std::string_view(text_).substr(std::min(offset, text_.size()));
}

std::size_t SourceText::line_start(std::size_t offset) const {
  return *(std::ranges::upper_bound(line_starts_, offset) - 1);
}

std::string SourceText::place(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto line = std::ranges::upper_bound(line_starts_, offset) - 1;
  const auto extra_bytes = std::ranges::lower_bound(continuation_bytes_, offset) -
                           std::ranges::lower_bound(continuation_bytes_, *line);
  return fmt::format("{}:{}:{}", name_, line - line_starts_.begin() + 1, offset - *line - extra_bytes + 1);
}

void SourceText::refuse(std::size_t offset, const std::string& cause) const {
  throw InputError(place(offset), cause);
}

void SourceText::check_characters() const {
  for (std::size_t i = 0; i < text_.size();) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text_[i]),
                                       static_cast<utf8proc_ssize_t>(text_.size() - i), &code);
    if (size < 0) refuse(i, "this is not UTF-8 (it may be Latin-1 or GBK); save the file as UTF-8");
    if (code != '\n' && code != '\t' && utf8proc_category(code) == UTF8PROC_CATEGORY_CC)
      refuse(i, fmt::format("remove the control character U+{:04X}; this must be a text file", code));
    i += size;
  }
}

}  // namespace croupier
