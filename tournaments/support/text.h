// Users' text on a screen of fixed-width cells.
#pragma once

#include <string>
#include <string_view>

namespace croupier {

// The cells that `text` takes: two for a Chinese character, none for a combining accent.
int display_width(std::string_view text);

// `text`, cut to `width` cells with an ellipsis if it is wider.
std::string shorten(std::string_view text, int width);

// `text` with U+FFFD for invalid UTF-8, and for control characters other than the newline.
std::string printable(std::string_view text);

}  // namespace croupier
