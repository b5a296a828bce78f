// Makes users' text fit for a message, a terminal, a file or a shell.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace croupier {

// Counts the terminal cells that `text` takes: two for a Chinese character, and none for a combining accent.
int display_width(std::string_view text);

// Cuts `text` to `width` cells with an ellipsis, if it is wider.
std::string shorten(std::string_view text, int width);

// Replaces invalid UTF-8, and control characters other than the newline, with U+FFFD. Characters that turn
// the direction of writing are replaced too, since they could reverse the figures after a name.
std::string printable(std::string_view text);

// Whether `text` holds a control character, a format character, or a space other than the plain one.
bool has_unseen_characters(std::string_view text);

// Quotes `text`, where needed, so that a shell reads it as one word.
std::string shell_word(const std::string& text);

// Puts `text` in double quotes for a message. It escapes control characters, and cuts a very long text short.
std::string quote(std::string_view text);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

}  // namespace croupier
