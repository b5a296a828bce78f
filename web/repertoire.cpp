#include "croupier/web/repertoire.h"

#include <map>

#include "croupier/engine/support/fields.h"

namespace croupier::web {
namespace {

constexpr int kTrialQuestions = 1000;
constexpr int kLeastCostOfGame = 5;     // In questions, so that a game without any is not played for long.
constexpr std::size_t kLongestRow = 5;  // A list that can grow longer is a pile.

// By the kind of question, and then as it lists them.
using ActionNames = std::map<std::pair<int, Action>, std::string>;

// The hand is the field that `cardField` in page/games/any_game/shapes.js takes for it.
bool is_in_hand(const Value& view, const std::string& action) {
  for (const char* field : {"hand", "card", "cards"}) {
    if (const Value* hand = view.is_map() ? view.find(field) : nullptr)
      return std::ranges::count(one_or_list(*hand), Value(action)) > 0;
  }
  return false;
}

void note_shapes(const Value& view, SeatSet seats, Repertoire& found) {
  if (!view.is_map()) return;
  const auto is_seat = [&](const Field& part) { return seat_named(part.name, seats).has_value(); };
  for (const auto& [name, value, place] : view.map()) {
    if (value.is_list() && value.list().size() > kLongestRow) found.piles.insert(name);
    if (value.is_map() && !std::ranges::all_of(value.map(), is_seat)) found.other_maps.insert(name);
  }
}

// The answers take no time, so only the game's timers can move its clock.
void try_out(const AnyGame& game, Repertoire& found, ActionNames& names) {
  const std::unique_ptr<AnyTable> table = game.make_table();
  Random random;
  for (int left = kTrialQuestions; left > 0;) {
    table->start(DealKey(random));
    left -= kLeastCostOfGame;
    for (std::optional<Question> question; left-- > 0 && (question = table->step());) {
      const Value view = table->view(question->seat);
      note_shapes(view, table->seats(), found);
      for (const Action action : question->legal) {
        const std::string name = question->action_name(action);
        if (!is_in_hand(view, name)) names[{question->kind->event_index, action}] = name;
        found.amounts |= question->takes_amount(action);
      }
      const Decision decision = random.decide(*question);
      table->answer(*question, decision.action, {}, decision.amount);
    }
    note_shapes(table->view(Seat{}), table->seats(), found);
    found.has_clock |= table->now() > Time{};
  }
}

}  // namespace

Value Repertoire::to_value() const {
  return Value::Map{{"actions", Value::list_of(actions)},
                    {"amounts", amounts},
                    {"piles", Value::list_of(piles)},
                    {"has_clock", has_clock}};
}

Repertoire repertoire_of(const GameType& type, const AnyGame& game) {
  Repertoire found;
  if (type.built_in) return found;
  ActionNames names;
  try {
    try_out(*type.configure(game.public_rules(), game.seats()), found, names);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // A mistake in one of these games only ends the trial. The game at the table reports its own.
  }
  for (const auto& [key, name] : names) found.actions.push_back(name);
  return found;
}

std::optional<Seat> seat_named(const std::string& key, SeatSet seats) {
  for (const Seat seat : seats) {
    if (key == std::to_string(seat.number())) return seat;
  }
  return std::nullopt;
}

}  // namespace croupier::web
