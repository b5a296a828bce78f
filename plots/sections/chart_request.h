// Reads the key `charts`, with which a user asks for figures of their own.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "croupier/plots/draw/chart.h"
#include "croupier/plots/sections/figure.h"
#include "croupier/plots/sections/sweep.h"

namespace croupier::plots {

struct ChartRequest {
  enum class Along : std::uint8_t { kAgent, kVariant, kSeat, kPath, kSplit, kHistogram };

  // One line, or one set of dots. It fixes whatever does not run along the x axis.
  struct Series {
    std::string label;
    std::string agent{};  // It is empty along agents or seats, and for a metric of the game.
    std::vector<const VariantResult*> variants{};
  };

  Caption caption;
  Along along = Along::kAgent;
  Dimension path{};     // It is used only along a path.
  std::string split{};  // It is used only along a split.
  Figure figure{};      // Its axis has the user's range.
  std::optional<std::string> x_label{};
  std::optional<std::string> y_label{};
  std::vector<Series> series{};
};

// The results need no figures yet, only their names, and they must outlive the requests. Throws InputError
// for a chart that they cannot give.
std::vector<ChartRequest> read_charts(const Value& charts, const Results& results);

}  // namespace croupier::plots
