// The contract that a game fulfils. docs/extending.md walks through it.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "croupier/framework/error.h"
#include "croupier/framework/game_info.h"
#include "croupier/framework/table.h"

namespace croupier {

// A game is a copyable value that holds the state of play. Besides what is listed here, it has a handler
// `on(E, Table&)` for each type E in its `Event`, a std::variant of small plain structs.
//
// Optional parts:
//   void Rules::declare(Options&)        its options
//   void Rules::check(int seats) const   throws RuleError if they do not fit together
//   void on_start(E, Duration, Table&)   an answer is under way, and will land after that delay
//   SeatSet still_in() const             who shares an unfinished or forfeited game; by default, all
//   int cards_held(Seat) const           for the chart of cards over time
//   Value cards() const                  the names of all its cards, wherever they lie, for the suite
//   Value hidden() const                 what no seat sees, as named fields, for `replay --web`
//   void imagine(const View&, Table&)    see `Imaginable`
//   static Value solve(const Rules&, const SolveRequest&)   exact figures, for `croupier solve`
template <class G>
concept Game = std::copyable<G> && std::constructible_from<G, const typename G::Rules&, int> &&
               requires(G game, const G& seen, const typename G::Rules& rules, Table<G>& table, Seat seat) {
                 { G::kName } -> std::convertible_to<std::string_view>;
                 { G::kSummary } -> std::convertible_to<std::string_view>;
                 { G::kSeats } -> std::convertible_to<Range<int>>;
                 { G::describe(rules) } -> std::same_as<GameInfo>;
                 game.start(table);
                 { seen.score(seat) } -> std::convertible_to<std::int64_t>;
                 { seen.view(seat) } -> std::same_as<typename G::View>;  // All that the seat may know.
                 { seen.view(seat).fields() } -> std::convertible_to<Value>;
               };

// A game that search can play. In place of `start`, `imagine` sets up a game that looks as `view` does, with
// all that the view hides drawn anew, and asks again the questions that were open.
// The seat of `view` has one.
template <class G>
concept Imaginable =
    Game<G> && requires(G game, const typename G::View& view, Table<G>& table) { game.imagine(view, table); };

}  // namespace croupier
