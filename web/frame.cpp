#include "croupier/web/frame.h"

#include <algorithm>
#include <map>

namespace croupier::web {
namespace {

Value describe_end(const AnyTable& table, const AnyGame& game, const std::optional<std::string>& fault) {
  const Outcome& outcome = table.outcome();
  const PerSeat<std::int64_t> halves = half_places(game, table);
  const auto place_of = [&](Seat seat) {  // Seats that tie all get the best of their places.
    int place = 1;
    for (const Seat other : SeatSet::first(game.positions())) place += halves[other] < halves[seat] ? 1 : 0;
    return place;
  };
  return Value::Map{{"ending", ending_name(outcome.ending)},
                    {"fault", fault},
                    {"winners", Value::list_of(outcome.winners)},
                    {"places", list_by_seat(table.seats(), place_of)},
                    {"scores", list_by_seat(table.seats(), [&](Seat seat) {
                       return game.info().score.in_units(outcome.scores[seat]);
                     })}};
}

// A map whose keys are seats goes as a list of pairs. JavaScript would sort the keys, and lose a trick's
// order.
Value with_seats_in_order(Value view, SeatSet seats, const Repertoire& repertoire) {
  if (!view.is_map()) return view;
  for (Field& field : view.map()) {
    if (!field.value.is_map() || repertoire.other_maps.contains(field.name)) continue;
    Value::List pairs;
    for (const Field& part : field.value.map()) {
      if (const std::optional<Seat> seat = seat_named(part.name, seats))
        pairs.emplace_back(Value::List{*seat, part.value});
    }
    if (pairs.size() == field.value.map().size()) field.value = Value::Map{{"by_seat", pairs}};
  }
  return view;
}

}  // namespace

std::vector<std::string> number_copies(const std::vector<std::string>& names, Seat first) {
  std::vector<std::string> numbered = names;
  std::map<std::string, int> copies;
  for (std::size_t step = 0; step < names.size(); ++step) {
    std::string& name = numbered[(first.index() + step) % names.size()];
    if (std::ranges::count(names, name) > 1) name += " " + std::to_string(++copies[name]);
  }
  return numbered;
}

Value::Map describe_setting(const Tournament& tournament, const AnyGame& game,
                            const std::vector<std::string>& names) {
  Value::Map rules;
  Value::List changed;
  for (const OptionInfo& rule : tournament.game_type().rules) {
    const Value& value = *game.rules().find(rule.name);
    if (value.is_list()) continue;  // A stacked deck would give the cards away.
    rules.push_back({rule.name, value});
    // The help of a choice describes its values in order, so they are listed after it.
    const std::string help = rule.help + (rule.choices.empty() ? "" : " (" + rule.accepts + ")");
    if (value != rule.default_value) changed.emplace_back(Value::Map{{"name", rule.name}, {"help", help}});
  }
  return {{"title", tournament.name()},
          {"game", game.name()},
          {"summary", tournament.game_type().summary},
          {"built_in", tournament.game_type().built_in},
          {"rules", rules},
          {"house_rules", changed},
          {"unit", game.info().score.unit},
          {"ranked_by_score", game.info().ranked_by_score},
          {"lower_is_better", game.info().lower_is_better},
          {"teams", game.info().teams},
          {"names", Value::list_of(names)}};
}

Value::Map describe_table(const AnyTable& table, SeatSet viewers, const AnyGame& game,
                          const Repertoire& repertoire, const std::optional<std::string>& fault) {
  const auto view_of = [&](Seat seat) {
    return viewers.contains(seat) ? with_seats_in_order(table.view(seat), table.seats(), repertoire)
                                  : Value();
  };
  return {{"views", list_by_seat(table.seats(), view_of)},
          {"to_move", Value::list_of(table.to_move())},
          {"end", table.over() ? describe_end(table, game, fault) : Value()}};
}

Value::Map operator+(Value::Map fields, const Value::Map& more) {
  fields.insert(fields.end(), more.begin(), more.end());
  return fields;
}

}  // namespace croupier::web
