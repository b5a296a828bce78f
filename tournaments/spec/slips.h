// Slips in a single value, which YAML would misread in silence.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "croupier/tournaments/spec/source_text.h"

namespace croupier {

// The value starts at `offset`, with its anchor or tag if it has one. Throws InputError.
void check_scalar(const SourceText& source, std::size_t offset, std::string_view tag, std::string_view text);

// Follows one list, to find a number that a comma splits in two, as in [250, 1,500].
class CommaWatch {
 public:
  // For each item but the first. Throws InputError.
  void see(const SourceText& source, std::size_t offset, std::string_view text);

 private:
  bool spaced_ = false;                 // Some comma has a space after it.
  std::optional<std::size_t> suspect_;  // Some comma stands between digits.
};

}  // namespace croupier
