// Users' text on a chart: wrapped, and quoted so that gnuplot takes it literally.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace croupier::plots {

using Lines = std::vector<std::string>;

// Breaks the text into lines of at most that many columns, of which a Chinese character takes two. If
// `most_lines` are too few, an ellipsis stands for the middle, since names often differ only at their ends.
Lines wrap(std::string_view text, int columns, int most_lines);

// A gnuplot string literal of exactly these bytes.
std::string literal(std::string_view bytes);

// A literal for text that is to be drawn.
std::string lettering(const Lines& lines);

}  // namespace croupier::plots
