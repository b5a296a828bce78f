#include "croupier/plots/draw/lettering.h"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "croupier/framework/text.h"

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

Lines break_lines(std::string_view rest, int columns) {
  Lines lines;
  while (!rest.empty()) {
    std::size_t size = fitting(rest, columns);
    const std::size_t space = rest.rfind(' ', size);
    if (size < rest.size() && space != std::string_view::npos && space > size / 3) size = space;
    lines.emplace_back(rest.substr(0, size));
    rest.remove_prefix(size);
    if (rest.starts_with(' ')) rest.remove_prefix(1);
  }
  return lines;
}

using Words = std::vector<std::string>;

// Each word ends with its separator, as "rules." and "hand_" do. One that is wider than `columns` is split.
Words words_in(std::string text, int columns) {
  text = printable(text);
  std::ranges::replace(text, '\n', ' ');
  Words words;
  for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(words.back().size())) {
    const std::string_view most = rest.substr(0, fitting(rest, columns));
    const auto ends_word = [](char letter, char next) {
      const bool decimal_point = letter == '.' && next >= '0' && next <= '9';
      return std::string_view(" ._=/").find(letter) != std::string_view::npos && !decimal_point;
    };
    const auto* last = std::ranges::adjacent_find(most, ends_word);
    words.emplace_back(most.begin(), last == most.end() ? last : last + 1);
  }
  return words;
}

// The places of a name's words, by how little a reader needs them. First come those at which the name parts
// from another, then those that lead up to them, and those near its end and its start.
std::multimap<std::size_t, std::size_t> words_by_need(const Words& name, const std::vector<Words>& all) {
  std::set<std::size_t> forks;
  for (const Words& other : all) forks.insert(std::ranges::mismatch(name, other).in1 - name.begin());
  std::multimap<std::size_t, std::size_t> places;
  for (std::size_t i = 0; i < name.size(); ++i)
    places.emplace(std::min(*forks.lower_bound(i) - i, i + 3), i);  // A name parts from itself at its end.
  return places;
}

Lines abridge(const Words& name, const std::vector<Words>& all, int columns, int most_lines) {
  Lines lines = break_lines(join(name, ""), columns);
  if (std::ssize(lines) <= most_lines) return lines;
  lines = {std::string(kEllipsis)};
  std::vector<bool> kept(name.size());
  for (const auto& [need, place] : words_by_need(name, all)) {
    kept[place] = true;
    std::string text;
    for (std::size_t i = 0; i < name.size(); ++i) {
      if (kept[i] || i == 0 || kept[i - 1]) text += kept[i] ? name[i] : kEllipsis;
    }
    Lines longer = break_lines(text, columns);
    if (std::ssize(longer) > most_lines) break;
    lines = std::move(longer);
  }
  return lines;
}

std::vector<Lines> abridge_all(const std::vector<std::string>& names, int columns, int most_lines) {
  std::vector<Words> all(names.size());
  std::ranges::transform(names, all.begin(), [&](const auto& name) { return words_in(name, columns / 2); });
  std::vector<Lines> wrapped(names.size());
  std::ranges::transform(all, wrapped.begin(),
                         [&](const Words& name) { return abridge(name, all, columns, most_lines); });
  return wrapped;
}

}  // namespace

std::vector<Lines> wrap_apart(const std::vector<std::string>& names, int columns, int most_lines) {
  std::vector<Lines> wrapped = abridge_all(names, columns, most_lines);
  if (std::set(wrapped.begin(), wrapped.end()).size() == std::set(names.begin(), names.end()).size())
    return wrapped;
  std::vector<std::string> numbered(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) numbered[i] = fmt::format("{}. {}", i + 1, names[i]);
  return abridge_all(numbered, columns, most_lines);
}

Lines wrap(const std::string& text, int columns) {
  constexpr int kMostLines = 50;
  return abridge_all({text}, columns, kMostLines).front();
}

std::string literal(std::string_view bytes) {
  std::string quoted = "\"";
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool risky =
        byte < ' ' || std::string_view("\"'`\\@#$;{}\x7F").find(letter) != std::string_view::npos;
    // An escape that starts with 0 has four digits. With only three, it would swallow a digit after it.
    quoted += risky ? fmt::format("\\0{:03o}", byte) : std::string(1, letter);
  }
  return quoted + '"';
}

std::string lettering(const Lines& lines) {
  std::string line = join(lines, "\n");
  // gnuplot copies the first two into the SVG, where they are markup, and reads the third as a code point.
  for (const std::string_view trap : {"]]>", "&#x", "\\U+"}) {
    for (auto at = line.find(trap); at != std::string::npos; at = line.find(trap, at)) {
      line.insert(at + 2, kZeroWidthSpace);
    }
  }
  return literal(line);
}

}  // namespace croupier::plots
