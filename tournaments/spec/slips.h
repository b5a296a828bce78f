// Finds typing slips that YAML would misread in silence, and explains the ones that it rejects.
//
// Every check throws InputError. An offset counts bytes of the source.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "croupier/tournaments/spec/source_text.h"

namespace croupier {

// Checks the indentation and the colon of one line that lies outside quotes, block text and brackets.
void check_line(const SourceText& source, std::size_t start);

// Checks a single value. `offset` is where it starts, with its anchor or tag if it has one.
void check_scalar(const SourceText& source, std::size_t offset, std::string_view tag, std::string_view text);

// Returns the source from the value at `offset` on, past any anchor or tag.
std::string_view written_value(const SourceText& source, std::size_t offset);

// Says what is likely wrong with a key that has no colon after it.
std::string explain_lone_key(std::string_view key);

// YAML joins a line without a colon to the key below it, and fails only there. Given the colon at which
// it failed, this refuses such a line.
void check_lines_before(const SourceText& source, std::size_t colon);

// Turns a message from yaml-cpp into one that names the likely cause and the fix.
std::string explain_yaml_error(const SourceText& source, std::size_t offset, const std::string& message);

// Follows one list, to find a number that a comma splits in two, as in [250, 1,500].
class CommaWatch {
 public:
  // Call this for each item but the first.
  void see(const SourceText& source, std::size_t offset, std::string_view text);

 private:
  bool spaced_ = false;                 // Some comma has a space after it.
  std::optional<std::size_t> suspect_;  // The offset of the first comma that stands between digits.
};

}  // namespace croupier
