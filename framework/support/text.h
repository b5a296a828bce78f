// Users' text, made fit for a screen of fixed-width cells, a file or a shell.
#pragma once

#include <string>
#include <string_view>

namespace croupier {

// The cells that `text` takes: two for a Chinese character, none for a combining accent.
int display_width(std::string_view text);

// `text`, cut to `width` cells with an ellipsis if it is wider.
std::string shorten(std::string_view text, int width);

// `text` with U+FFFD for invalid UTF-8, and for control characters other than the newline.
// Those that turn the direction of writing count too, as they could reverse the figures after a name.
std::string printable(std::string_view text);

// `text` between double quotes, for YAML. Whatever cannot be seen is escaped, so that it reads back the same.
std::string escaped(std::string_view text);

// As one word of a shell command.
std::string shell_word(const std::string& text);

}  // namespace croupier
