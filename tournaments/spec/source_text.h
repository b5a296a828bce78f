// A tournament file's bytes as text, however an editor saved them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace croupier {

// Of a line's start, up to the end of a plain key.
constexpr std::string_view kKeyCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.- ";

class SourceText {
 public:
  // Accepts UTF-8 and UTF-16, any line ending, and non-breaking spaces. Throws InputError for other
  // encodings, and for slips that YAML would misread or explain badly.
  SourceText(std::string name, std::string_view bytes);

  const std::string& text() const { return text_; }

  // "uno.yaml:7:11" for a byte of `text()`. Columns count characters.
  std::string place(std::size_t offset) const;

 private:
  void check_characters() const;
  void check_line(std::size_t start, std::string_view line) const;
  void check_colon(std::size_t start, std::string_view line) const;

  std::string name_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::vector<std::size_t> continuation_bytes_;  // Their offsets.
};

}  // namespace croupier
