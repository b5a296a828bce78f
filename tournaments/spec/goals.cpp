
#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "croupier/framework/names.h"
#include "croupier/framework/scalars.h"
#include "croupier/framework/text.h"
#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/limits.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

using Type = OptionInfo::Type;

bool ranked_by_wins(const Spec& spec) { return spec.measure == Measure::kWinRate; }

int find_entrant(const Value& name, const Spec& spec) {
  std::vector<std::string> names;
  for (const Entrant& entrant : spec.variants.front().entrants) names.push_back(entrant.name);
  return static_cast<int>(find_name(name.text(), name.place(), names, "agent"));
}

Value read_stop(const Value& written, Spec& spec) {
  if (written.is_null()) return {};
  Stop& stop = spec.stop.emplace();
  const Options options = stop_options(stop, ranked_by_wins(spec) ? kWinRatePrecisions : kScoreGaps);
  options.apply(written, "key", " in `stop`");
  if (!stop.decided && stop.precision == 0) {
    throw InputError(written.place(), "`stop` needs `decided: true`, a `precision` such as 0.5%, or both");
  }
  if (spec.variants.front().entrants.size() < 2) {
    throw InputError(
        written.place(),
        "`stop` compares pairs of agents, so it needs at least two; add an agent, or remove `stop`");
  }
  return options.values();
}

void check_they_meet(int a, int b, const Value& claim, const Spec& spec) {
  const auto seats_both = [&](const Match& match) {
    return std::ranges::count_if(
               match.sides, [&](Match::Side side) { return side.entrant == a || side.entrant == b; }) == 2;
  };
  for (const Variant& variant : spec.variants) {
    if (std::ranges::any_of(variant.matches, seats_both)) continue;
    throw InputError(claim.place(),
                     fmt::format("{} and {} share no match, so this can never be proven",
                                 quote(variant.entrants[a].name), quote(variant.entrants[b].name)));
  }
}

Value read_expectation(const Value& claim, Spec& spec) {
  check_keys(claim, {"agent", "better_than", "not_worse_than", "margin"}, "key", " in `expect`");
  const bool better = claim.find("better_than") != nullptr;
  if (better == (claim.find("not_worse_than") != nullptr) || better == (claim.find("margin") != nullptr)) {
    throw InputError(claim.place(),
                     "write {agent: A, better_than: B}, or {agent: A, not_worse_than: B, margin: 1%}");
  }
  const char* relation = better ? "better_than" : "not_worse_than";
  const int agent = find_entrant(required_field(claim, "agent", "an expectation"), spec);
  const int other = find_entrant(required_field(claim, relation, "an expectation"), spec);
  check_they_meet(agent, other, claim, spec);

  const std::vector<Entrant>& entrants = spec.variants.front().entrants;
  Expectation& expectation =
      spec.expectations.emplace_back(Expectation{entrants[agent].name, entrants[other].name});
  Value filled = Value::Map{{"agent", expectation.agent}, {relation, expectation.other}};
  if (better) return filled;
  apply_known(margin_options(expectation.margin.emplace(), ranked_by_wins(spec) ? kWinRateGaps : kScoreGaps),
              claim);
  filled.set("margin", expectation.margin);
  return filled;
}

Tuning::Parameter read_parameter(const Field& field, const Entrant& entrant, const Spec& spec) {
  std::vector<std::string> names;
  std::vector<Type> types;
  for (const OptionInfo& option : entrant.type->params) {
    if (option.type != Type::kInteger && option.type != Type::kNumber && option.type != Type::kDuration)
      continue;
    names.push_back(option.name);
    types.push_back(option.type);
  }
  const std::size_t index =
      find_name(field.name, field.place, names, "numeric parameter", " for " + entrant.type->name);
  Tuning::Parameter parameter{names[index], types[index]};
  const auto as_number = [&](const Value& value) {
    return parameter.type == Type::kDuration ? to_seconds(read_duration(value)) : read_number(value);
  };
  const auto read_end = [&](const char* key) {
    const Value& end = required_field(field.value, key, "a range");
    Value params = entrant.strategy.params;
    params.set(parameter.name, end);
    entrant.type->configure(params, spec.folder);  // It refuses a value that the agent does not take.
    return as_number(end);
  };
  check_keys(field.value, {"from", "to"}, "key", " in a range to tune");
  parameter.range = {read_end("from"), read_end("to")};
  if (parameter.range.min >= parameter.range.max)
    throw InputError(field.value.place(), "`from` must be below `to`");
  const Value& start = *entrant.strategy.params.find(parameter.name);
  parameter.start = start.is_null() ? parameter.range.max : as_number(start);
  return parameter;
}

Value read_tuning(const Value& written, Spec& spec) {
  if (written.is_null()) return {};
  check_keys(written, {"agent", "params", "budget"}, "key", " in `tune`");
  const Entrant& entrant =
      spec.variants.front().entrants[find_entrant(required_field(written, "agent", "`tune`"), spec)];
  if (!entrant.team.empty())
    throw InputError(written.find("agent")->place(),
                     "`tune` cannot search a mixed team; name an agent that has a `type`");
  Tuning& tuning = spec.tuning.emplace(Tuning{.agent = entrant.name});
  apply_known(tuning_options(tuning), written);

  Value ranges = Value::Map{};
  for (const Field& field : required_field(written, "params", "`tune`").map()) {
    const Tuning::Parameter& parameter = tuning.parameters.emplace_back(read_parameter(field, entrant, spec));
    if (ranges.find(parameter.name))
      throw InputError(field.place, fmt::format("duplicate key {}; keep one of them", quote(field.name)));
    ranges.set(parameter.name, Value::Map{{"from", parameter_value(parameter, parameter.range.min)},
                                          {"to", parameter_value(parameter, parameter.range.max)}});
  }
  if (tuning.parameters.empty())
    throw InputError(written.place(), "`tune` needs `params`, such as {attack: {from: -50, to: 50}}");
  return Value::Map{{"agent", tuning.agent}, {"params", ranges}, {"budget", tuning.budget}};
}

}  // namespace

Value parameter_value(const Tuning::Parameter& parameter, double number) {
  if (parameter.type == Type::kInteger) return std::llround(number);
  if (parameter.type == Type::kDuration) return show_duration(round_to_ticks(number * kTicksPerSecond));
  return number;
}

void read_goals(const Value& document, Spec& spec) {
  spec.filled.set("stop", read_stop(field_or_null(document, "stop"), spec));
  const Value& claims = field_or_null(document, "expect");
  if (claims.is_list() && claims.list().size() > limits::kClaims)
    throw InputError(claims.place(),
                     fmt::format("these are more claims than the limit of {}", limits::kClaims));
  Value::List filled;
  for (const Value& claim : claims.is_map() ? Value::List{claims} : claims.list())
    filled.push_back(read_expectation(claim, spec));
  spec.filled.set("expect", filled);
  spec.filled.set("tune", read_tuning(field_or_null(document, "tune"), spec));
}

}  // namespace croupier
