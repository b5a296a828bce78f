// The color that each agent keeps throughout a report.
#pragma once

#include <string>
#include <vector>

#include "croupier/plots/draw/canvas.h"
#include "croupier/tournaments/results/results.h"

namespace croupier::plots {

class Palette {
 public:
  explicit Palette(const Results& results);

  // The agents with a color of their own: all of a small field, in the file's order. Of a large one, the
  // first agent, any that a sweep changes, and the best of the rest.
  const std::vector<std::string>& featured() const { return featured_; }
  bool features(const std::string& agent) const { return color(agent) != kNeutral; }

  Color color(const std::string& agent) const;
  std::vector<Key> legend(const std::vector<std::string>& agents) const;

 private:
  std::vector<std::string> featured_;
};

// The colors of the series of one chart, where those are not agents.
constexpr std::size_t kMostSeries = 8;
Color series_color(std::size_t index);

// Whether a sweep changes this agent.
bool is_swept(const Results& results, const std::string& agent);

}  // namespace croupier::plots
