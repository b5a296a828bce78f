// The figures by which variants are compared, and where each is found in a variant's results.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/axis.h"
#include "croupier/plots/page/palette.h"

namespace croupier::plots {

struct Figure {
  enum class Source { kMeasure, kAgentMetric, kGameMetric, kFirstSeat, kRating };

  Source source = Source::kMeasure;
  std::string name;  // As in `Change::figure`.
  Axis axis;
  std::vector<std::string> agents{""};  // Whose it is. One empty name stands for the game itself.
  bool minor = false;                   // Worth one chart with every agent on it, but not a column for each.

  // Unknown where the variant lacks it.
  Estimate in(const VariantResult& variant, const std::string& agent) const;
  Estimate change_in(const VariantResult& variant, const std::string& agent) const;

  // Metrics leave unfinished games out, so their share must stand beside them.
  bool is_metric() const { return source == Source::kAgentMetric || source == Source::kGameMetric; }
};

// The figures that at least one variant has, the most important first.
std::vector<Figure> figures_of(const Results& results, const Palette& palette);

}  // namespace croupier::plots
