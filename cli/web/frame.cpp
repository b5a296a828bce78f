#include "croupier/cli/web/frame.h"

namespace croupier::cli::web {
namespace {

Value describe_end(const AnyTable& table, const GameInfo& info,
                   const std::optional<MatchTable::Fault>& fault) {
  const Outcome& outcome = table.outcome();
  return Value::Map{{"ending", ending_name(outcome.ending)},
                    {"fault", fault ? Value(fault->detail) : Value()},
                    {"winners", Value::list_of(outcome.winners)},
                    {"unit", info.score.unit},
                    {"scores", list_by_seat(table.seats(), [&](Seat seat) {
                       return info.score.in_units(outcome.scores[seat]);
                     })}};
}

}  // namespace

Value::Map describe_setting(const Spec& spec, const Variant& variant, const std::vector<std::string>& names) {
  Value::Map rules;
  Value::List changed;
  for (const OptionInfo& rule : spec.game->rules) {
    const Value& value = *variant.game->rules().find(rule.name);
    if (value.is_list()) continue;  // A stacked deck would give the cards away.
    rules.push_back({rule.name, value});
    if (value != rule.default_value)
      changed.emplace_back(Value::Map{{"name", rule.name}, {"help", rule.help}});
  }
  return {{"title", spec.name},
          {"game", spec.game->name},
          {"rules", rules},
          {"house_rules", changed},
          {"names", Value::list_of(names)}};
}

Value::Map describe_table(const AnyTable& table, SeatSet viewers, const GameInfo& info,
                          const std::optional<MatchTable::Fault>& fault) {
  const auto view_of = [&](Seat seat) { return viewers.contains(seat) ? table.view(seat) : Value(); };
  return {{"views", list_by_seat(table.seats(), view_of)},
          {"end", table.over() ? describe_end(table, info, fault) : Value()}};
}

Value::Map operator+(Value::Map fields, const Value::Map& more) {
  fields.insert(fields.end(), more.begin(), more.end());
  return fields;
}

}  // namespace croupier::cli::web
