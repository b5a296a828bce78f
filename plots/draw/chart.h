// A chart ready for gnuplot: its data, and the commands that plot it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace croupier::plots {

// Sizes are in pixels, of which an inch has 96.
constexpr double kPixelsPerInch = 96;
constexpr double kPixelsPerPoint = kPixelsPerInch / 72;

// These two are multiples of the font size.
constexpr double kLineHeight = 1.3;
constexpr double kLetterWidth = 0.6;

struct Format {
  double width = 480;  // This is narrow enough for a phone, and a wide page shows two side by side.
  std::optional<double> height{};  // Without one, a chart is as high as its content needs.
  double font_size = 13;
  bool own = false;  // Whether the user asked for the chart, which then comes as a PDF too.

  double line_height() const { return kLineHeight * font_size; }
  // About how many letters fit into that length. gnuplot, too, only counts them.
  int letters_in(double length) const { return static_cast<int>(length / (kLetterWidth * font_size)); }
  int columns() const { return letters_in(width) - 2; }
};

using Rows = std::vector<std::vector<double>>;

struct Caption {
  std::string name;  // Of its files, without the extension.
  std::string title;
  std::string note;  // How to read it.
  std::string warning;
  Format format{};
};

struct Chart {
  std::string name;
  std::string description;  // For a reader who cannot see it.
  Format format{};          // It always has a height.
  std::vector<Rows> data;   // The commands call these $data1, $data2 and so on.
  std::string commands;     // They may use `line`, which is a line of text's share of the height.
};

}  // namespace croupier::plots
