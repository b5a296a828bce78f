#include "croupier/plots/draw/lettering.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/support/text.h"

namespace croupier::plots {
namespace {

constexpr std::string_view kEllipsis = "…";
constexpr std::string_view kZeroWidthSpace = "\u200B";

std::size_t first_character_size(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) ++size;
  return size;
}

// The bytes of `text` that fit in that many columns: at least one character.
std::size_t fitting(std::string_view text, int columns) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::string_view character = text.substr(size, first_character_size(text.substr(size)));
    columns -= display_width(character);
    if (columns < 0 && size > 0) break;
    size += character.size();
  }
  return size;
}

std::string without_middle(std::string_view text, int columns) {
  const std::string_view start = text.substr(0, fitting(text, (columns - 1) * 3 / 5));
  std::string_view end = text.substr(start.size());
  for (int excess = display_width(text) + 1 - columns; excess > 0 && !end.empty();) {
    excess -= display_width(end.substr(0, first_character_size(end)));
    end.remove_prefix(first_character_size(end));
  }
  return fmt::format("{}{}{}", start, kEllipsis, end);
}

}  // namespace

Lines wrap(std::string_view text, int columns, int most_lines) {
  std::string clean = printable(text);
  std::ranges::replace(clean, '\n', ' ');
  Lines lines;
  for (std::string_view rest = clean; !rest.empty();) {
    std::size_t size = fitting(rest, columns);
    if (size < rest.size()) {
      if (std::ssize(lines) + 1 >= most_lines) {
        lines.push_back(without_middle(rest, columns));
        break;
      }
      const std::size_t space = rest.rfind(' ', size);
      if (space != std::string_view::npos && space > size / 3) size = space;
    }
    lines.emplace_back(rest.substr(0, size));
    rest.remove_prefix(size);
    if (rest.starts_with(' ')) rest.remove_prefix(1);
  }
  return lines;
}

std::string literal(std::string_view bytes) {
  std::string quoted = "\"";
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool risky =
        byte < ' ' || std::string_view("\"'`\\@#$;{}\x7F").find(letter) != std::string_view::npos;
    quoted += risky ? fmt::format("\\{:03o}", byte) : std::string(1, letter);
  }
  return quoted + '"';
}

std::string lettering(const Lines& lines) {
  std::string line = join(lines, "\n");
  // gnuplot copies the first into the SVG, where XML forbids it, and may read the second as a code point.
  for (const std::string_view trap : {"]]>", "\\U+"}) {
    for (auto at = line.find(trap); at != std::string::npos; at = line.find(trap, at)) {
      line.insert(at + 2, kZeroWidthSpace);
    }
  }
  return literal(line);
}

}  // namespace croupier::plots
