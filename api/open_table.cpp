#include "croupier/api/open_table.h"

#include <numeric>

#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/preparation.h"
#include "croupier/tournaments/play/lineup.h"

namespace croupier {

namespace {

// A person could not follow agents that take no time at all.
constexpr Duration kTimeToFollow = std::chrono::milliseconds(700);

Tournament load_for_play(const Source& source, std::uint32_t default_seed, Registry registry,
                         RunOptions training) {
  const auto loaded =
      std::make_shared<detail::Loaded>(source, std::move(registry), Purpose::kOneTable, default_seed);
  Spec first = loaded->spec;
  first.variants.resize(1);
  if (training.out) *training.out /= Tournament(loaded).default_folder();
  detail::prepare(first, training);
  loaded->spec.variants.front() = std::move(first.variants.front());
  return Tournament(loaded);
}

}  // namespace

OpenTable::OpenTable(const Source& source, std::uint32_t default_seed, Registry registry,
                     const RunOptions& training)
    : tournament_(load_for_play(source, default_seed, std::move(registry), training)) {}

const AnyGame& OpenTable::game() const { return *tournament_.loaded().spec.variants.front().game; }
std::uint64_t OpenTable::seed() const { return tournament_.loaded().spec.variants.front().seed; }
DealKey OpenTable::deal(std::int64_t number) const { return DealKey(seed(), 0, number); }

Player OpenTable::adviser() const {
  const Variant& variant = tournament_.loaded().spec.variants.front();
  const Members members = variant.members();
  const auto found = std::ranges::find_if(members, &Member::is_prepared);
  return found == members.end() ? Player() : Player{(*found)->name, variant.make_agent(**found)};
}

// If there are more agents than seats, they take turns from game to game. The person moves one seat on after
// each game, unless seating is fixed.
std::vector<std::optional<Player>> OpenTable::players(std::int64_t number) const {
  const Variant& variant = tournament_.loaded().spec.variants.front();
  std::vector<const Entrant*> queue;
  for (const Entrant& entrant : variant.entrants) queue.insert(queue.end(), entrant.copies, &entrant);
  const int positions = game().positions();
  const std::int64_t first = std::ssize(queue) < positions ? 0 : number * (positions - 1);
  // The person's partners come from the entrant that follows the opponents.
  Lineup lineup(variant);
  for (int i = 0; i < positions; ++i)
    lineup.add(*queue[(first + (i + positions - 1) % positions) % std::ssize(queue)]);
  std::vector<int> circle(positions);
  std::iota(circle.begin(), circle.end(), 0);
  const Seat person(variant.seating == Seating::kFixed ? 0 : static_cast<int>(number % game().seats()));
  lineup.arrange(circle, (game().seats() - person.index()) % positions);
  std::vector<std::optional<Player>> players(game().seats());
  for (const Seat seat : SeatSet::first(game().seats()) - SeatSet{person}) {
    Player& player = players[seat.index()].emplace(std::move(lineup.player_at(seat)));
    if (player.reaction.mean() == Duration::zero()) player.reaction = kTimeToFollow;
  }
  return players;
}

}  // namespace croupier
