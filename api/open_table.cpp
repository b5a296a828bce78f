#include "croupier/api/open_table.h"

#include <algorithm>

#include "croupier/api/detail/loaded.h"
#include "croupier/tournaments/run/match_table.h"

namespace croupier {

OpenTable::OpenTable(const Source& source, std::uint32_t default_seed, Registry registry)
    : tournament_(
          std::make_shared<detail::Loaded>(source, std::move(registry), Purpose::kOneTable, default_seed)) {}

const AnyGame& OpenTable::game() const { return *tournament_.loaded().spec.variants.front().game; }
std::uint64_t OpenTable::seed() const { return tournament_.loaded().spec.variants.front().seed; }
DealKey OpenTable::deal(std::int64_t number) const { return DealKey(seed(), 0, number); }

// If there are more agents than seats, they take turns from game to game. The person moves one seat on after
// each game, unless seating is fixed.
std::vector<std::optional<Player>> OpenTable::players(std::int64_t number) const {
  const Variant& variant = tournament_.loaded().spec.variants.front();
  std::vector<const Entrant*> queue;
  for (const Entrant& entrant : variant.entrants) queue.insert(queue.end(), entrant.copies, &entrant);
  const int positions = game().positions();
  const std::int64_t first = std::ssize(queue) < positions ? 0 : number * (positions - 1);
  std::vector<std::optional<Player>> players(1);
  for (int seat = 1; seat < game().seats(); ++seat) {
    // The person's partners come from the entrant that follows the opponents.
    const Entrant& entrant = *queue[(first + (seat - 1) % positions) % std::ssize(queue)];
    players.emplace_back(player_for(entrant, seat / positions, variant));
  }
  if (variant.seating != Seating::kFixed)
    std::rotate(players.begin(), players.end() - number % game().seats(), players.end());
  return players;
}

}  // namespace croupier
