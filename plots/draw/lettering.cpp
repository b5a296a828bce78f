#include "croupier/plots/draw/lettering.h"

#include <algorithm>

#include <fmt/format.h>

#include "croupier/framework/support/text.h"

namespace croupier::plots {
namespace {

constexpr std::string_view kEllipsis = "…";
constexpr std::string_view kZeroWidthSpace = "\u200B";

bool among(char letter, std::string_view letters) { return letters.find(letter) != std::string_view::npos; }

std::string_view first_character(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && (static_cast<unsigned char>(text[size]) & 0xC0U) == 0x80U) ++size;
  return text.substr(0, size);
}

// In ems, after DejaVu Sans, the widest of the usual sans-serif fonts.
double character_width(std::string_view character) {
  if (character.size() > 1) {
    const int cells = display_width(character);
    return cells == 0 ? 0 : cells == 1 ? 0.85 : character.size() == 4 ? 1.3 : 1.02;  // Emoji take four bytes.
  }
  const char letter = character.front();
  if (among(letter, " .,:;'|/\\ijlIJ")) return 0.33;
  if (among(letter, "!\"()[]-frt")) return 0.42;
  if (among(letter, "%@mwMW")) return 1;
  return (letter >= 'A' && letter <= 'Z') || among(letter, "#&+<=>^~") ? 0.8 : 0.64;
}

// The bytes of `text` that fit in `width`: at least one character.
std::size_t fitting(std::string_view text, double width) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::string_view character = first_character(text.substr(size));
    width -= character_width(character) * kFontSize;
    if (width < -1e-6 && size > 0) break;
    size += character.size();
  }
  return size;
}

std::string on_one_line(std::string_view text) {
  std::string line = printable(text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

}  // namespace

double text_width(std::string_view text) {
  double ems = 0;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    ems += character_width(character);
    text.remove_prefix(character.size());
  }
  return ems * kFontSize;
}

std::vector<std::string> wrap(std::string_view text, double width, int most_lines) {
  const std::string clean = on_one_line(text);
  std::vector<std::string> lines;
  for (std::string_view rest = clean; !rest.empty();) {
    std::size_t size = fitting(rest, width);
    if (size < rest.size()) {
      if (std::ssize(lines) + 1 >= most_lines) {
        lines.emplace_back(rest.substr(0, fitting(rest, width - kFontSize))).append(kEllipsis);
        break;
      }
      const std::size_t space = rest.rfind(' ', size);
      if (space != std::string_view::npos && space > size / 2) size = space;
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
    const bool risky = byte < ' ' || among(letter, "\"'`\\@#$;{}\x7F");
    quoted += risky ? fmt::format("\\{:03o}", byte) : std::string(1, letter);
  }
  return quoted + '"';
}

std::string lettering(std::string_view text) {
  std::string line = on_one_line(text);
  // gnuplot copies the first into the SVG, where XML forbids it, and may read the second as a code point.
  for (const std::string_view trap : {"]]>", "\\U+"}) {
    for (auto at = line.find(trap); at != std::string::npos; at = line.find(trap, at)) {
      line.insert(at + 2, kZeroWidthSpace);
    }
  }
  return literal(line);
}

}  // namespace croupier::plots
