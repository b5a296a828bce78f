#include "croupier/plots/draw/script.h"

#include <cerrno>
#include <cstdio>
#include <locale>
#include <system_error>

#include <fmt/format.h>
#include <gnuplot-iostream.h>

#include "croupier/plots/draw/lettering.h"

namespace croupier::plots {
namespace {

// The PNG has twice the pixels. Cairo takes font sizes in points, of 4/3 pixels each, hence its 1.5.
// A name never opens the string given to `set output`, where a leading "|" would start a command.
constexpr const char* kDrawing = R"(across(pixels) = pixels / {width}.0
down(pixels) = 1 - pixels / {height}.0
do for [kind in "svg png"] {{
  reset
  if (kind eq "svg") {{
    set terminal svg size {width}, {height} font "sans-serif,{font}" noenhanced background "white"
  }} else {{
    set terminal pngcairo size 2 * {width}, 2 * {height} font "sans-serif,{font}" noenhanced background "white" \
      fontscale 1.5 linewidth 2 pointscale 1.5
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
  script << fmt::format(kDrawing, fmt::arg("width", kChartWidth), fmt::arg("height", chart.height),
                        fmt::arg("font", kFontSize), fmt::arg("stem", literal("./" + chart.name + ".")),
                        fmt::arg("commands", chart.commands));
  if (!script.flush()) throw failure();
}

}  // namespace croupier::plots
