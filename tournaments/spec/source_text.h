// The text of a tournament file, however an editor saved it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace croupier {

class SourceText {
 public:
  // Accepts UTF-8 and UTF-16 with any line endings. Non-breaking spaces become spaces, and zero-width ones
  // are dropped. Throws InputError for another encoding or a control character.
  static SourceText decode(std::string name, std::string_view bytes);

  // Takes text that is already decoded. `name` is what places call the file.
  SourceText(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  const std::vector<std::size_t>& line_starts() const { return line_starts_; }

  // Each of these takes an offset in bytes into `text()`.
  std::string_view from(std::size_t offset) const;
  std::size_t line_start(std::size_t offset) const;
  std::string place(std::size_t offset) const;  // Such as "uno.yaml:7:11". Columns count characters.
  [[noreturn]] void refuse(std::size_t offset, const std::string& cause) const;  // Throws InputError.

 private:
  void check_characters() const;

  std::string name_;
  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::vector<std::size_t> continuation_bytes_;  // The offsets of bytes that do not start a character.
};

}  // namespace croupier
