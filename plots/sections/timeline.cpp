#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "croupier/plots/draw/line_chart.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostSeats = 16;
constexpr std::size_t kMostSeatsInOnePanel = 4;
constexpr double kMostSeconds = 300;  // A longer game is shown in minutes.

}  // namespace

Chart timeline_chart(const Timeline& timeline, const Palette& palette, const std::string& warning) {
  const bool minutes = !timeline.seconds.empty() && timeline.seconds.back() > kMostSeconds;
  std::vector<Line> lines;
  std::vector<Key> keys;
  std::set<Color> colors;
  for (std::size_t seat = 0; seat < std::min(timeline.cards.size(), kMostSeats); ++seat) {
    const std::string agent = seat < timeline.agents.size() ? timeline.agents[seat] : "unknown";
    Line& line = lines.emplace_back(Line{palette.color(agent)});
    for (std::size_t i = 0; i < std::min(timeline.seconds.size(), timeline.cards[seat].size()); ++i) {
      line.points.push_back({timeline.seconds[i] / (minutes ? 60 : 1), {1.0 * timeline.cards[seat][i]}});
    }
    keys.push_back({fmt::format("Seat {}: {}", seat + 1, agent), line.color});
    colors.insert(line.color);
  }

  const std::string title = timeline.label.empty() ? "Game " : fmt::format("The {} game, ", timeline.label);
  LineChart chart{.caption = {"game-" + slug(timeline.label), title + timeline.game, "", warning},
                  .x = {minutes ? "Time (min)" : "Time (s)", Style::kPlain, {0, 0}},
                  .steps = true};
  const auto cards = [](std::string label) { return Axis{std::move(label), Style::kPlain, {0, 1}, true}; };
  // An agent keeps its color, so seats that share one are told apart by a panel each.
  if (colors.size() == lines.size() && lines.size() <= kMostSeatsInOnePanel) {
    chart.panels.push_back({cards("Cards held"), lines});
    chart.legend = keys;
  } else {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      chart.panels.push_back({cards(keys[i].label + " (cards held)"), {lines[i]}});
    }
  }
  return lay_out(std::move(chart));
}

}  // namespace croupier::plots
