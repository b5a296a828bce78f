#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "croupier/engine/support/display.h"
#include "croupier/framework/text.h"
#include "croupier/plots/draw/heat_map.h"
#include "croupier/plots/page/labels.h"
#include "croupier/plots/sections/sections.h"
#include "croupier/tournaments/results/lookup.h"

namespace croupier::plots {
namespace {

constexpr std::size_t kMostPairsListed = 200;
constexpr std::size_t kMostNamedAgents = 20;  // A larger field is mapped in this many bands of ranks.

// A pair with the better placed agent as `a`. Places count from 0.
struct Meeting {
  std::size_t place_a = 0;
  std::size_t place_b = 0;
  Pair pair;
};

std::vector<Meeting> meetings_of(const Results& results, const VariantResult& variant) {
  std::map<std::string_view, std::size_t> places;
  for (std::size_t i = 0; i < variant.standings.size(); ++i) places.emplace(variant.standings[i].agent, i);
  std::vector<Meeting> meetings;
  for (Pair pair : variant.pairs) {
    if (!places.contains(pair.a) || !places.contains(pair.b) || pair.a == pair.b) continue;
    pair.difference = leads_are_winnings(results, variant) ? halved(pair.difference) : lead_of(results, pair);
    if (places[pair.a] > places[pair.b]) {
      std::swap(pair.a, pair.b);
      std::swap(pair.wins, pair.losses);
      pair.difference = negated(pair.difference);
    }
    meetings.push_back({places[pair.a], places[pair.b], std::move(pair)});
  }
  return meetings;
}

Html outcome(const Pair& pair) {
  if (pair.better) return element("b", pair.better == pair.a ? "Better" : "Worse");
  if (has_too_few_games(pair)) return "Too few games";
  if (!pair.more_games) return "Undecided";
  return Html("Undecided") +
         element("small", fmt::format("needs about {}", count_of(*pair.more_games, "more game")));
}

// At a table of two, the first agent is ahead exactly when it wins.
void explain_larger_table(Report& report) {
  report.page.note(
      report.results.measure == Measure::kWinRate
          ? "More than two play at a table. An agent is ahead in a game that it won, and behind in one that "
            "the other "
            "won. They are level when a third agent won, or when they shared the win. An agent with several "
            "seats counts by their average."
          : fmt::format("More than two play at a table. An agent is ahead in a game in which its {} was "
                        "better than the "
                        "other's, whoever won. An agent with several seats counts by their average.",
                        words_for(report.results.measure)));
}

void add_table(Report& report, std::vector<Meeting> meetings, const Axis& lead, bool larger_table) {
  if (larger_table) explain_larger_table(report);
  if (meetings.size() > kMostPairsListed) {
    report.page.note(fmt::format("The table lists the {} pairs closest in rank. pairs.csv has all {}.",
                                 kMostPairsListed, show_count(std::ssize(meetings))));
    std::ranges::sort(meetings, {},
                      [](const Meeting& m) { return std::pair(m.place_b - m.place_a, m.place_a); });
    meetings.resize(kMostPairsListed);
  }
  std::ranges::sort(meetings, {}, [](const Meeting& m) { return std::pair(m.place_a, m.place_b); });
  Table table{{"Pair", "Games", "Wins", "Ties", "Losses", lead.label, "Verdict"}};
  if (larger_table || report.results.cooperative)
    table.headings = {"Pair", "Games", "Ahead", "Level", "Behind", lead.label, "Verdict"};
  for (const Meeting& meeting : meetings) {
    const Pair& pair = meeting.pair;
    table.rows.push_back({report.name(pair.a) + element("i", " against ") + report.name(pair.b),
                          show_count(pair.games), show_count(pair.wins), show_count(pair.ties),
                          show_count(pair.losses), show_change(pair.difference, lead.style), outcome(pair)});
  }
  report.page.add(render(table));
}

HeatMap map_of_agents(const VariantResult& variant, const std::vector<Meeting>& meetings, Style style) {
  HeatMap map{.caption = {.note = "Each row's lead over each column. In brackets: undecided."},
              .rows = {"Agent"},
              .columns = {"Other agent"}};
  const auto room = static_cast<int>(34 / std::ssize(variant.standings)) - 1;
  const bool named = std::ranges::all_of(
      variant.standings, [&](const Standing& s) { return display_width(s.agent) <= std::min(room, 15); });
  if (!named) map.columns.label = "Opponent, numbered as the rows are";
  for (const Standing& standing : variant.standings) {
    const std::string number = std::to_string(map.rows.names.size() + 1);
    map.rows.names.push_back(named ? standing.agent : number + ". " + standing.agent);
    map.columns.names.push_back(named ? standing.agent : number);
  }
  for (const auto& [a, b, pair] : meetings) {
    const auto add = [&, decided = pair.better.has_value()](std::size_t row, std::size_t column,
                                                            Estimate lead) {
      // Narrow cells have room for whole points only.
      const bool brief = style == Style::kPoints && variant.standings.size() > 5;
      const std::string text =
          brief ? show_number(std::round(lead.mean * 100), Style::kPlain) : show_mean(lead, style);
      map.cells.push_back({row, column, lead.mean, decided ? text : "(" + text + ")"});
    };
    add(a, b, pair.difference);
    add(b, a, negated(pair.difference));
    map.colors.range.include(pair.difference);  // With its interval, so that mere noise stays pale.
  }
  return map;
}

HeatMap map_of_bands(std::size_t agents, const std::vector<Meeting>& meetings) {
  const std::size_t band = (agents + kMostNamedAgents - 1) / kMostNamedAgents;
  HeatMap map{
      .caption = {.note = fmt::format("The mean lead of rows over columns, in bands of {} ranks.", band)},
      .rows = {"Agents' ranks"},
      .columns = {"Opponents' ranks"}};
  for (std::size_t first = 1; first <= agents; first += band) {
    const std::size_t last = std::min(first + band - 1, agents);
    map.rows.names.push_back(first == last ? std::to_string(first) : fmt::format("{}–{}", first, last));
  }
  map.columns.names = map.rows.names;
  std::map<std::pair<std::size_t, std::size_t>, std::pair<double, int>> sums;
  const auto add = [&](std::size_t row, std::size_t column, double lead) {
    auto& [sum, count] = sums[{row / band, column / band}];
    sum += lead;
    ++count;
  };
  for (const auto& [a, b, pair] : meetings) {
    if (!drawable(pair.difference.mean)) continue;
    add(a, b, pair.difference.mean);
    add(b, a, -pair.difference.mean);
  }
  for (const auto& [place, sum] : sums)
    map.cells.push_back({place.first, place.second, sum.first / sum.second});
  return map;
}

}  // namespace

void add_head_to_head(Report& report, const VariantResult& variant) {
  std::vector<Meeting> meetings = meetings_of(report.results, variant);
  if (meetings.empty()) return;
  Axis lead = lead_axis(report.results);
  if (leads_are_winnings(report.results, variant))
    lead.label = fmt::format("Winnings ({})", unit_of_gap(Measure::kScore, report.results.score_unit));
  const std::size_t agents = variant.standings.size();
  HeatMap map = agents > kMostNamedAgents ? map_of_bands(agents, meetings)
                                          : map_of_agents(variant, meetings, lead.style);
  map.caption.name = "head-to-head";
  map.caption.title = "Head to head";
  map.colors = {lead.label, lead.style, map.colors.range};
  map.diverging = true;
  report.page.heading("Head to head");
  report.page.note(
      fmt::format("Each pair over the {}, from the side of the agent named first. These {} and their "
                  "verdicts hold jointly, over all pairs.",
                  report.results.cooperative ? "deals that both tables played" : "games that it shared",
                  intervals(report.results)));
  report.page.add(lay_out(std::move(map)));
  add_table(report, std::move(meetings), lead, variant.seats.size() > 2);
}

}  // namespace croupier::plots
