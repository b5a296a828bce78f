#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <fmt/format.h>

#include "croupier/tournaments/stats/bradley_terry.h"
#include "croupier/tournaments/stats/intervals.h"
#include "croupier/tournaments/stats/standings.h"
#include "croupier/tournaments/stats/strata.h"

namespace croupier {
namespace {

constexpr double kEloPerLog = 400 / std::numbers::ln10;

// Every match is scaled to `games` games, so that one which stopped early weighs as much as the others.
// The covariance is taken over deals, with one imaginary deal for each agent, in which that agent wins every
// game.
Contest make_contest(const Match& match, const MatchTally& tally, double games) {
  const auto deals = static_cast<double>(tally.deals);
  const double sweep = static_cast<double>(kWinShares) * match.rotations;
  const std::size_t sides = match.sides.size();
  const auto share = [&](std::size_t side) {
    return static_cast<double>(tally.sides[side].sums[Measure::kWinRate].sum) / (deals * sweep);
  };
  Contest contest;
  for (std::size_t a = 0; a < sides; ++a) {
    contest.agents.push_back(match.sides[a].entrant);
    contest.copies.push_back(match.sides[a].copies);
    contest.wins.push_back(games * share(a));
    for (std::size_t b = 0; b < sides; ++b) {
      const Wider product =
          a == b ? tally.sides[a].sums[Measure::kWinRate].squares
                 : tally.pairs[pair_index(std::min(a, b), std::max(a, b))].products[Measure::kWinRate];
      double spread = scatter(tally.deals, tally.sides[a].sums[Measure::kWinRate].sum,
                              tally.sides[b].sums[Measure::kWinRate].sum, product) /
                      (sweep * sweep);
      spread *= deals / std::max(1.0, deals - 1);
      for (std::size_t winner = 0; winner < sides; ++winner) {
        spread += ((winner == a ? 1 : 0) - share(a)) * ((winner == b ? 1 : 0) - share(b));
      }
      contest.covariance.push_back(spread * (games / deals) * (games / deals));
    }
  }
  return contest;
}

// Follows verdicts depth first. Returns true with a circle at the end of `path`.
bool find_circle(const std::multimap<std::string, std::string>& beats, std::vector<std::string>& path,
                 std::map<std::string, bool>& visited) {
  visited[path.back()] = true;
  const auto [first, last] = beats.equal_range(path.back());
  for (auto verdict = first; verdict != last; ++verdict) {
    if (const auto start = std::ranges::find(path, verdict->second); start != path.end()) {
      path.erase(path.begin(), start);
      return true;
    }
    if (visited[verdict->second]) continue;
    path.push_back(verdict->second);
    if (find_circle(beats, path, visited)) return true;
    path.pop_back();
  }
  return false;
}

std::vector<std::string> circle_among(const VariantResult& result) {
  std::multimap<std::string, std::string> beats;
  for (const Pair& pair : result.pairs) {
    if (pair.better) beats.emplace(*pair.better, pair.better == pair.a ? pair.b : pair.a);
  }
  std::map<std::string, bool> visited;
  for (const Standing& standing : result.standings) {
    std::vector<std::string> path{standing.agent};
    if (!visited[standing.agent] && find_circle(beats, path, visited)) return path;
  }
  return {};
}

}  // namespace

void add_ratings(const Variant& variant, const VariantTally& tally, double alpha, VariantResult& result) {
  result.cycle = circle_among(result);
  if (variant.game->info().is_cooperative()) return;
  std::vector<Contest> contests;
  std::vector<bool> rated(variant.entrants.size());
  const auto played =
      std::ranges::count_if(tally.matches, [](const MatchTally& match) { return match.deals > 0; });
  for (std::size_t i = 0; i < variant.matches.size(); ++i) {
    if (variant.matches[i].sides.size() < 2 || tally.matches[i].deals == 0) continue;
    contests.push_back(make_contest(variant.matches[i], tally.matches[i],
                                    static_cast<double>(result.games) / static_cast<double>(played)));
    for (const int agent : contests.back().agents) rated[agent] = true;
  }
  if (contests.empty()) return;

  const Strengths fit = fit_strengths(static_cast<int>(rated.size()), std::move(contests));
  const double reach = normal_quantile(alpha);
  // Rounding drops the noise around 0.
  const auto in_elo = [](double log) { return std::round(log * kEloPerLog * 1e6) / 1e6; };
  for (std::size_t i = 0; i < rated.size(); ++i) {
    const auto standing = std::ranges::find(result.standings, variant.entrants[i].name, &Standing::agent);
    if (!rated[i] || standing == result.standings.end()) continue;
    // Outside the core, a rating rests on half a win. The normal margin is then far too wide on the side of
    // the others, so it is shrunk as Wilson's interval shrinks it on the scale of log odds.
    const double normal = reach * fit.errors[i];
    const double margin = fit.in_core[i] ? normal : std::asinh(normal);
    standing->rating = {in_elo(fit.logs[i]), in_elo(fit.logs[i] - margin), in_elo(fit.logs[i] + margin)};
  }

  const auto note_if = [&](bool holds, const std::string& note) {
    if (holds) result.rating_notes.emplace_back(note);
  };
  note_if(fit.bounded,
          "Some agents won or lost every game against the rest. The ratings are held finite, and the true "
          "gap may be far larger.");
  note_if(fit.groups - std::ranges::count(rated, false) > 1,
          "Some groups of agents never met, even through others. Ratings compare only within a group.");
  const char* counted = variant.measure == Measure::kScore ? "who won each game, and not by how much"
                                                           : "only who won each game";
  note_if(variant.measure != Measure::kWinRate,
          fmt::format("Ratings count {}; the standings go by {}.", counted, name_of(variant.measure)));
}

}  // namespace croupier
