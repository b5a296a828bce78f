#include "croupier/tournaments/spec/source_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include <fmt/format.h>
#include <utf8proc.h>

#include "croupier/framework/error.h"

namespace croupier {
namespace {

std::optional<int> from_surrogates(int high, int low) {
  if (high >> 10 != 0xD800 >> 10 || low >> 10 != 0xDC00 >> 10) return std::nullopt;
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t i) {
    return static_cast<unsigned char>(bytes[big_endian ? i : i + 1]) << 8 |
           static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
  };
  std::string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const std::optional<int> joined =
        i + 3 < bytes.size() ? from_surrogates(unit(i), unit(i + 2)) : std::nullopt;
    const int code = joined.value_or(unit(i));
    i += joined ? 2 : 0;
    std::array<utf8proc_uint8_t, 4> encoded{};
    text.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(code, encoded.data()));
  }
  if (bytes.size() % 2 != 0) text += '\xFF';  // Half a character: it is refused with its place.
  return text;
}

std::string to_utf8(std::string_view bytes) {
  if (bytes.size() >= 2) {
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) return from_utf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) return from_utf16(bytes, true);
  }
  return std::string(bytes);
}

std::string tidy(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kReplacements{
      {{"\r\n", "\n"}, {"\r", "\n"}, {"\u00A0", " "}, {"\u202F", " "}, {"\uFEFF", ""}, {"\u200B", ""}}};
  std::string tidied;
  while (!text.empty()) {
    const auto* found =
        std::ranges::find_if(kReplacements, [&](const auto& pair) { return text.starts_with(pair.first); });
    tidied += found != kReplacements.end() ? found->second : text.substr(0, 1);
    text.remove_prefix(found != kReplacements.end() ? found->first.size() : 1);
  }
  return tidied;
}

// JSON escapes a character past U+FFFF as two halves, which YAML does not put together.
std::string join_surrogates(std::string_view json) {
  const auto half = [&](std::size_t at) {
    int code = 0;
    if (at + 6 <= json.size() && json.substr(at, 2) == "\\u")
      std::from_chars(&json[at + 2], json.data() + at + 6, code, 16);
    return code;
  };
  std::string joined;
  while (!json.empty()) {
    const std::optional<int> code = json[0] == '\\' ? from_surrogates(half(0), half(6)) : std::nullopt;
    const std::string_view taken = json.substr(0, code ? 12 : json[0] == '\\' ? 2 : 1);
    joined += code ? fmt::format("\\U{:08X}", *code) : std::string(taken);
    json.remove_prefix(taken.size());
  }
  return joined;
}

}  // namespace

SourceText::SourceText(std::string name, std::string_view bytes)
    : name_(std::move(name)), text_(tidy(to_utf8(bytes))), line_starts_{0} {
  const std::size_t first = text_.find_first_not_of(" \t\n");
  const bool is_json = first != std::string::npos && text_[first] == '{';
  if (is_json) text_ = join_surrogates(text_);
  for (std::size_t i = 0; i < text_.size(); ++i) {
    if (text_[i] == '\n') line_starts_.push_back(i + 1);
    if ((text_[i] & 0xC0) == 0x80) continuation_bytes_.push_back(i);
  }
  check_characters();
  if (is_json) {
    std::ranges::replace(text_, '\t', ' ');  // Indentation means nothing there.
    return;
  }
  for (const std::size_t start : line_starts_) {
    check_line(start, std::string_view(text_).substr(start, text_.find('\n', start) - start));
  }
}

std::string SourceText::place(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const auto line = std::ranges::upper_bound(line_starts_, offset) - 1;
  const auto extra_bytes = std::ranges::lower_bound(continuation_bytes_, offset) -
                           std::ranges::lower_bound(continuation_bytes_, *line);
  return fmt::format("{}:{}:{}", name_, line - line_starts_.begin() + 1, offset - *line - extra_bytes + 1);
}

void SourceText::check_characters() const {
  for (std::size_t i = 0; i < text_.size();) {
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text_[i]),
                                       static_cast<utf8proc_ssize_t>(text_.size() - i), &code);
    if (size < 0) {
      throw InputError(place(i), "this is not UTF-8 (it may be Latin-1 or GBK); save the file as UTF-8");
    }
    if (code != '\n' && code != '\t' && utf8proc_category(code) == UTF8PROC_CATEGORY_CC) {
      throw InputError(place(i),
                       fmt::format("remove the control character U+{:04X}; this must be a text file", code));
    }
    i += size;
  }
}

void SourceText::check_line(std::size_t start, std::string_view line) const {
  const std::size_t indent = line.find_first_not_of(" \t");
  if (indent == std::string_view::npos || line[indent] == '#') return;
  if (line.find('\t') < indent) {
    throw InputError(place(start + line.find('\t')), "YAML cannot be indented with tabs; use spaces");
  }
  if (line.starts_with("```")) {
    throw InputError(place(start), "this is a Markdown fence; remove it, and the one that closes it");
  }
  if (line.substr(indent).starts_with("\u3000")) {
    throw InputError(place(start + indent), "this is a full-width space; indent with plain spaces");
  }
  check_colon(start, line);
}

void SourceText::check_colon(std::size_t start, std::string_view line) const {
  constexpr std::string_view kFullWidth = "：";
  const std::size_t colon = std::min(line.find(':'), line.find(kFullWidth));
  if (colon == std::string_view::npos) return;
  const bool full_width = line[colon] != ':';
  const std::string_view key = line.substr(0, colon);
  const std::string_view after = line.substr(colon + (full_width ? kFullWidth.size() : 1));
  const bool plain_key = key.find_first_not_of(kKeyCharacters) == std::string_view::npos;
  const bool is_file = line_starts_.size() > 1;  // A single line is a value from the command line.
  if (!full_width) {
    const bool top_key = is_file && plain_key && !key.empty() && key.find(' ') == std::string_view::npos;
    if (top_key && !after.empty() && after.find_first_of(" \t") != 0)
      throw InputError(place(start + colon), "put a space after this colon");
    return;
  }
  // Within Chinese text it is just text, unless a value seems to follow.
  const bool other_key = is_file && key.find_first_of("#\"'[{") == std::string_view::npos &&
                         (after.empty() || after.find_first_of(" [{") == 0);
  if (plain_key || other_key)
    throw InputError(place(start + colon), "this is a full-width colon; write a plain colon and a space");
}

}  // namespace croupier
