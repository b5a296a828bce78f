// Users' text on a chart: measured, wrapped, and quoted so that gnuplot takes it literally.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace croupier::plots {

constexpr double kFontSize = 13;  // Pixels, as are all sizes on a chart.
constexpr double kLineHeight = 17;

// A generous guess: the reader's browser picks the font.
double text_width(std::string_view text);

// Lines no wider than `width`. If `most_lines` are too few, the last one ends in an ellipsis.
std::vector<std::string> wrap(std::string_view text, double width, int most_lines);

// A gnuplot string literal of exactly these bytes.
std::string literal(std::string_view bytes);

// A literal for text that is to be drawn.
std::string lettering(std::string_view text);

}  // namespace croupier::plots
