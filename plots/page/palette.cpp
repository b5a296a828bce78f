#include "croupier/plots/page/palette.h"

#include <algorithm>
#include <array>

namespace croupier::plots {
namespace {

// Okabe and Ito's color-blind-safe set, with two of Paul Tol's for its yellow and black, which would be lost
// against the page and the error bars.
constexpr std::array<Color, kMostSeries> kColors{"#0072b2", "#e69f00", "#009e73", "#cc79a7",
                                                 "#56b4e9", "#d55e00", "#882255", "#ddcc77"};

}  // namespace

Palette::Palette(const Results& results) {
  const auto feature = [&](const std::string& agent) {
    if (featured_.size() < kColors.size() && !features(agent)) featured_.push_back(agent);
  };
  const bool small = results.agents.size() <= kColors.size();
  for (const std::string& agent : results.agents) {
    if (small || agent == results.agents.front() || is_swept(results, agent)) feature(agent);
  }
  if (results.variants.empty()) return;
  for (const Standing& standing : results.variants.front().standings) feature(standing.agent);
}

Color Palette::color(const std::string& agent) const {
  const auto found = std::ranges::find(featured_, agent);
  return found == featured_.end() ? kNeutral : kColors.at(found - featured_.begin());
}

std::vector<Key> Palette::legend(const std::vector<std::string>& agents) const {
  std::vector<Key> keys;
  for (const std::string& agent : agents) {
    if (features(agent)) keys.push_back({agent, color(agent)});
  }
  return keys;
}

Color series_color(std::size_t index) { return kColors.at(index); }

bool is_swept(const Results& results, const std::string& agent) {
  return std::ranges::any_of(
      results.swept, [&](const std::string& path) { return path.starts_with("agents." + agent + "."); });
}

}  // namespace croupier::plots
