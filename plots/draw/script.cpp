#include <cerrno>
#include <cstdio>
#include <locale>
#include <system_error>

#include <fmt/format.h>
#include <gnuplot-iostream.h>

#include "croupier/plots/draw/gnuplot.h"
#include "croupier/plots/draw/lettering.h"

namespace croupier::plots {
namespace {

// Cairo takes font sizes in points, and scales them by half in a PDF. A name never opens the string given to
// `set output`, where a leading "|" would start a command.
constexpr const char* kDrawing =
    R"(# These three are in pixels, of which an inch has 96. The PNG has `sharpness` times as many.
width = {width:g}; height = {height:g}; font_size = {font:g}
sharpness = {sharpness}
line = {line_height} * font_size / height
do for [kind in "{kinds}"] {{
  reset
  points = kind eq "svg" ? font_size : 0.75 * font_size
  face = sprintf("sans-serif,%f", points)
  if (kind eq "svg") {{
    set terminal svg size width, height font face noenhanced background "white"
  }}
  if (kind eq "png") {{
    set terminal pngcairo size sharpness * width, sharpness * height font face noenhanced background "white" \
      fontscale sharpness linewidth sharpness pointscale 0.75 * sharpness
  }}
  if (kind eq "pdf") {{
    set terminal pdfcairo size width / 96.0, height / 96.0 font face noenhanced background "white" \
      fontscale 0.75 linewidth 1 pointscale 0.75
  }}
  set output {stem} . kind
  set multiplot
{commands}  unset multiplot
  unset output
}}
)";

}  // namespace

void write_script(const Chart& chart, std::string_view first_line, const std::filesystem::path& path) {
  const auto failure = [&] {
    return std::system_error(errno, std::generic_category(), "cannot write " + path.string());
  };
  std::FILE* file = std::fopen(path.c_str(), "wxe");
  if (file == nullptr) throw failure();
  Gnuplot script(file);                  // It closes the file.
  script.imbue(std::locale::classic());  // The host program may have chosen decimal commas.
  script << std::defaultfloat << std::setprecision(10) << first_line
         << "# Run gnuplot on this file to draw the chart again. To change it, edit a copy.\n"
         << "set encoding utf8\n";
  for (std::size_t i = 0; i < chart.data.size(); ++i) {
    script << "$data" << i + 1 << " << e\n";  // `send1d` ends its rows with a line that holds an "e".
    script.send1d(chart.data[i]);
  }
  const Format& format = chart.format;
  script << fmt::format(
      kDrawing, fmt::arg("width", format.width), fmt::arg("height", format.height.value_or(0)),
      fmt::arg("font", format.font_size), fmt::arg("line_height", kLineHeight),
      fmt::arg("sharpness", format.own ? 4 : 2), fmt::arg("kinds", format.own ? "svg png pdf" : "svg png"),
      fmt::arg("stem", literal("./" + chart.name + ".")), fmt::arg("commands", chart.commands));
  if (!script.flush()) throw failure();
}

}  // namespace croupier::plots
