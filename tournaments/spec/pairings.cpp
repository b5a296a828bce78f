#include "croupier/tournaments/spec/pairings.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace croupier {
namespace {

using Seated = std::vector<int>;  // An agent for each seat.

Match make_match(Seated lineup, std::uint64_t ordinal = 0) {
  std::ranges::sort(lineup);
  Match match{.key = detail::scramble(ordinal)};
  for (const int entrant : lineup) {
    match.key = detail::scramble(match.key + entrant + 1);
    if (match.sides.empty() || match.sides.back().entrant != entrant) match.sides.push_back({entrant, 0});
    ++match.sides.back().copies;
  }
  return match;
}

// A gauntlet is the first agent with every way to fill the other seats.
Seated seat_first_if_gauntlet(Pairing& pairing) {
  if (pairing.format != Format::kGauntlet) return {};
  --pairing.copies.front();
  --pairing.seats;
  return {0};
}

// Adds a match for every way to fill `seats` more seats from the first `agents` agents.
void fill(const std::vector<int>& copies, int agents, int seats, Seated& lineup,
          std::vector<Match>& matches) {
  if (seats == 0) return matches.push_back(make_match(lineup));
  int earlier_copies = 0;
  for (int last = 0; last < agents; earlier_copies += copies[last++]) {
    for (int taken = std::max(1, seats - earlier_copies); taken <= std::min(copies[last], seats); ++taken) {
      lineup.insert(lineup.end(), taken, last);
      fill(copies, last, seats - taken, lineup, matches);
      lineup.resize(lineup.size() - taken);
    }
  }
}

// Each seat goes to an agent that has sat least so far, and among those to one that has met this table least.
std::vector<Match> random_tables(const Pairing& pairing) {
  const std::size_t agents = pairing.copies.size();
  Random random = DealKey(pairing.seed, 0, 0).stream(Stream::kSeating, Seat(1));
  std::vector<int> sat(agents);
  std::vector<std::vector<int>> met(agents, std::vector<int>(agents));
  std::vector<Match> matches;
  for (int table = 0; table < pairing.tables; ++table) {
    Seated lineup;
    std::vector<int> here(agents);
    std::vector<int> acquainted(agents);
    while (std::ssize(lineup) < pairing.seats) {
      const auto claim = [&](std::size_t a) {
        return std::tuple(here[a] == pairing.copies[a], here[a], sat[a], acquainted[a]);
      };
      std::size_t chosen = 0;
      int equals = 1;
      for (std::size_t agent = 1; agent < agents; ++agent) {
        const auto order = claim(agent) <=> claim(chosen);
        if (std::is_lt(order)) equals = 0;
        if (std::is_lteq(order) && random.below(++equals) == 0) chosen = agent;
      }
      for (const int other : lineup) met[other][chosen] = ++met[chosen][other];
      for (std::size_t agent = 0; agent < agents; ++agent) acquainted[agent] += met[chosen][agent];
      lineup.push_back(static_cast<int>(chosen));
      ++here[chosen];
      ++sat[chosen];
    }
    matches.push_back(make_match(lineup, table + 1));
  }
  return matches;
}

}  // namespace

double count_matches(const Pairing& pairing) {
  if (pairing.format == Format::kRandomTables) return pairing.tables;
  if (pairing.format == Format::kOneVsMany) return static_cast<double>(pairing.copies.size() - 1);
  Pairing rest = pairing;
  seat_first_if_gauntlet(rest);
  std::vector<double> ways(rest.seats + 1);  // To fill that many seats from the agents so far.
  ways[0] = 1;
  for (const int copies : rest.copies) {
    for (int seats = rest.seats; seats > 0; --seats) {
      ways[seats] = std::accumulate(&ways[std::max(0, seats - copies)], &ways[seats], ways[seats]);
    }
  }
  return ways.back();
}

std::vector<Match> make_matches(const Pairing& pairing) {
  if (pairing.format == Format::kRandomTables) return random_tables(pairing);
  const int agents = static_cast<int>(pairing.copies.size());
  std::vector<Match> matches;
  if (pairing.format == Format::kOneVsMany) {
    for (int other = 1; other < agents; ++other) {
      Seated lineup(pairing.seats, other);
      lineup.front() = 0;
      matches.push_back(make_match(lineup));
    }
    return matches;
  }
  Pairing rest = pairing;
  Seated lineup = seat_first_if_gauntlet(rest);
  fill(rest.copies, agents, rest.seats, lineup, matches);
  return matches;
}

}  // namespace croupier
