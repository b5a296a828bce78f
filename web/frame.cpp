#include "croupier/web/frame.h"

#include <algorithm>

namespace croupier::web {
namespace {

Value describe_end(const AnyTable& table, const GameInfo& info, const std::optional<std::string>& fault) {
  const Outcome& outcome = table.outcome();
  return Value::Map{{"ending", ending_name(outcome.ending)},
                    {"fault", fault},
                    {"winners", Value::list_of(outcome.winners)},
                    {"unit", info.score.unit},
                    {"scores", list_by_seat(table.seats(), [&](Seat seat) {
                       return info.score.in_units(outcome.scores[seat]);
                     })}};
}

Value number_copies(const std::vector<std::string>& names) {
  Value::List numbered;
  for (auto name = names.begin(); name != names.end(); ++name) {
    const std::string number = " " + std::to_string(std::count(names.begin(), name, *name) + 1);
    numbered.emplace_back(*name + (std::ranges::count(names, *name) > 1 ? number : ""));
  }
  return numbered;
}

}  // namespace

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
          {"rules", rules},
          {"house_rules", changed},
          {"names", number_copies(names)}};
}

Value::Map describe_table(const AnyTable& table, SeatSet viewers, const GameInfo& info,
                          const std::optional<std::string>& fault) {
  const auto view_of = [&](Seat seat) { return viewers.contains(seat) ? table.view(seat) : Value(); };
  return {{"views", list_by_seat(table.seats(), view_of)},
          {"end", table.over() ? describe_end(table, info, fault) : Value()}};
}

Value::Map operator+(Value::Map fields, const Value::Map& more) {
  fields.insert(fields.end(), more.begin(), more.end());
  return fields;
}

}  // namespace croupier::web
