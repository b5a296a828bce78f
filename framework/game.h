// The contract that a game fulfils. docs/extending.md walks through it.
#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "croupier/framework/encoder.h"
#include "croupier/framework/error.h"
#include "croupier/framework/game_info.h"
#include "croupier/framework/table.h"

namespace croupier {

namespace detail {

template <class G>
concept HasView = requires(const G& game, Seat seat) {
  { game.view(seat) } -> std::same_as<typename G::View>;
  { game.view(seat).fields() } -> std::convertible_to<Value>;
};

template <class G>
concept Encodable = requires(const G& game, Seat seat, Encoder& encoder) { game.view(seat).encode(encoder); };

}  // namespace detail

// A game is a copyable value that holds the state of play. It is constructed anew for each game, from its
// rules and the number of seats. It must keep no state anywhere else, and take all of its chance from the
// table, or its games cannot be replayed.
//
// Every game has these members:
//
//   kName, kSummary, kSeats
//     Its name in tournament files, a line for `croupier list`, and the fewest and most seats.
//   Rules
//     A struct of its options. The default values of the members are the default rules.
//   Event
//     A std::variant of small plain structs, one for each thing that can happen. A struct that derives from
//     `Answer` is a kind of question (see question.h). Any other is a timer.
//   static GameInfo describe(const Rules&)
//     Its score, metrics and default reaction (see game_info.h). If these depend on the size of the table, it
//     may take the number of seats as a second parameter.
//   void start(Table&)
//     Deals the cards, and asks a question or schedules an event.
//   void on(E, Table&)
//     A handler for each type E in `Event`. Until one of them calls `table.finish` or `table.abandon`, some
//     question or event must always be pending. A game that might never end needs a cap on its length.
//   score(Seat) const
//     The seat's score, as an integer. The table reads it when the game ends. `learned` also reads it in
//     the course of a game, and learns a long one faster if it is then the score so far.
//   View view(Seat) const
//     All that the seat may know. Agents get the `View` itself, while bots, records and the browser get its
//     `Value fields() const`. Nothing stops a view from holding too much, but the game suite looks for that.
//     A game that asks no questions needs no view.
//
// These members are optional:
//
//   void Rules::declare(Options&)
//     Names the options, so that tournament files can set them.
//   void Rules::check(int seats) const
//     Throws RuleError if the options do not fit each other or the number of seats.
//   void on_start(E, Duration, Table&)
//     Called as soon as a seat has chosen an answer of kind E, with the delay after which it will land.
//   SeatSet still_in() const
//     The seats that share the win of a game that is cut short. By default, all of them do.
//   int cards_held(Seat) const
//     How many cards the seat holds, for the chart of a game over time.
//   place_key(Seat) const
//     An integer by which the seats that did not win are put in their places, the highest first. By default
//     they go by score.
//   standing(Seat) const
//     An integer that says how well the seat stands at this moment, where higher is better. The metrics
//     `lead_changes` and `comeback` need it.
//   kTrace
//     An array with an `EventInfo` for each event that it announces or tells, for `croupier list`.
//   Value cards() const
//     The names of all the game's cards, wherever they lie. With it, the game suite checks that no card is
//     lost, and that no view shows a hidden one.
//   Value hidden() const
//     What no seat can see, as named fields, for `replay --web`.
//   void imagine(const View&, Table&)
//     Lets agents search the game. See `Imaginable` below.
//   void View::encode(Encoder&) const
//     The view as numbers, for policies and for Python's environments (see encoder.h).
//   static Value solve(const Rules&, const SolveRequest&)
//     A solver of its own, which `croupier solve` then uses in place of the general one (see any_game.h).
template <class G>
concept Game = std::copyable<G> && std::constructible_from<G, const typename G::Rules&, int> &&
               requires(G game, const G& seen, const typename G::Rules& rules, Table<G>& table, Seat seat) {
                 { G::kName } -> std::convertible_to<std::string_view>;
                 { G::kSummary } -> std::convertible_to<std::string_view>;
                 { G::kSeats } -> std::convertible_to<Range<int>>;
                 { detail::describe<G>(rules, 0) } -> std::same_as<GameInfo>;
                 game.start(table);
                 { seen.score(seat) } -> std::convertible_to<std::int64_t>;
               } && (detail::HasView<G> || !detail::Events<typename G::Event>::kHasQuestions);

// A game that searching agents can play. `imagine` is called on a new game in place of `start`. It sets up a
// position that looks like `view`, deals everything that the view hides at random, and asks the open
// questions again. The viewing seat always has an open question.
//
// It must use only what the seat may know. If the view points into the real game, nothing enforces that.
template <class G>
concept Imaginable =
    Game<G> && requires(G game, const typename G::View& view, Table<G>& table) { game.imagine(view, table); };

}  // namespace croupier
