// A chart ready for gnuplot: its data, and the commands that plot it.
#pragma once

#include <string>
#include <vector>

namespace croupier::plots {

// Narrow enough to be read on a phone. A wide page shows two side by side.
constexpr int kChartWidth = 480;

using Rows = std::vector<std::vector<double>>;

struct Caption {
  std::string name;  // Of its files, without the extension.
  std::string title;
  std::string note;  // How to read it.
  std::string warning;
};

struct Chart {
  std::string name;
  std::string description;  // For a reader who cannot see it.
  int height = 0;
  std::vector<Rows> data;  // The commands call these $data1, $data2 and so on.
  std::string commands;    // They place things by across(pixels) and down(pixels).
};

}  // namespace croupier::plots
