// Users' text on a chart: wrapped, and quoted so that gnuplot takes it literally.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace croupier::plots {

using Lines = std::vector<std::string>;

// Breaks each name into at most `most_lines` lines of that many columns, of which a Chinese character takes
// two. A name that is too long keeps the words that tell it from the others, and ellipses stand for the rest.
// If even those words do not fit, all names get a number, so names that differ never look the same.
std::vector<Lines> wrap_apart(const std::vector<std::string>& names, int columns, int most_lines);

// Breaks a title or a label into as many lines as it needs, up to a page of them.
Lines wrap(const std::string& text, int columns);

// A gnuplot string literal of exactly these bytes.
std::string literal(std::string_view bytes);

// A literal for text that is to be drawn.
std::string lettering(const Lines& lines);

}  // namespace croupier::plots
