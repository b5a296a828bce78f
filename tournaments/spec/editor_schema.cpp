#include "croupier/tournaments/spec/editor_schema.h"

#include <fmt/format.h>

#include "croupier/framework/registry.h"
#include "croupier/tournaments/spec/keys.h"
#include "croupier/tournaments/spec/user_metrics.h"

namespace croupier {
namespace schema {
namespace {

using List = Value::List;
using Map = Value::Map;

Map of_type(const char* type) { return {{"type", type}}; }
Map text_like(const char* pattern) { return {{"type", "string"}, {"pattern", pattern}}; }
Map among(List values) { return {{"enum", std::move(values)}}; }
Map either(List schemas) { return {{"anyOf", std::move(schemas)}}; }
Map list_of(const Value& item) { return {{"type", "array"}, {"items", item}}; }
Map single_or_listed(const Value& item) { return either({item, list_of(item), of_type("null")}); }
Map defined(const std::string& name) { return {{"$ref", "#/definitions/" + name}}; }
Map scalar() { return {{"type", List{"string", "number", "boolean"}}}; }

Map described(const std::string& help, Map schema) {
  schema.insert(schema.begin(), {"description", help});
  return schema;
}

// A map with no other keys. An empty value counts as an empty map.
Map with_keys(Map keys, List required = {}) {
  return {{"type", List{"object", "null"}},
          {"properties", std::move(keys)},
          {"required", std::move(required)},
          {"additionalProperties", false}};
}

Map when(const char* key, const std::string& value, Map keys, List required = {}) {
  const Map holds{{"properties", Map{{key, Map{{"const", value}}}}}, {"required", List{key}}};
  return {{"if", holds}, {"then", Map{{"properties", std::move(keys)}, {"required", std::move(required)}}}};
}

// To an editor, 10_000, 5% and `yes` are text.
List spellings_of(const OptionInfo& option) {
  const auto within_range = [&](const char* type) {
    return Map{{"type", type}, {"minimum", option.range.min}, {"maximum", option.range.max}};
  };
  switch (option.type) {
    case OptionInfo::Type::kFlag:
      return {of_type("boolean"), text_like("^([Yy]es|[Nn]o|[Oo]n|[Oo]ff)$")};
    case OptionInfo::Type::kInteger:
      return {within_range("integer"),
              text_like("^([-+]?[0-9][0-9_,.]*([eE][+]?[0-9]+)?|0x[0-9A-Fa-f]+|0o[0-7]+)$")};
    case OptionInfo::Type::kNumber:
      return {within_range("number"), text_like("^[-+]?[0-9.][0-9_.]*([eE][-+]?[0-9]+)? ?%?$")};
    case OptionInfo::Type::kDuration:
      return {defined("time")};
    case OptionInfo::Type::kChoice:
      return {among(Value::list_of(option.choices).list())};
    case OptionInfo::Type::kText:
      return {scalar()};
    case OptionInfo::Type::kCustom:
      break;
  }
  return {Map{}};
}

Map keys_of(const std::vector<OptionInfo>& options, Map keys = {}) {
  for (const OptionInfo& option : options) {
    List spellings = spellings_of(option);
    if (option.may_be_none) spellings.emplace_back(among({"none", "unlimited", Value()}));
    Map schema = described(fmt::format("{} ({})", option.help, option.accepts), either(std::move(spellings)));
    schema.push_back({"default", option.default_value});
    keys.push_back({option.name, std::move(schema)});
  }
  return keys;
}

Map reaction_key() {
  return described("the time from a question to its answer, as 200ms or {mean: 250ms, sd: 50ms}",
                   either({defined("time"), with_keys(keys_of(Reaction::describe_keys()), {"mean"})}));
}

Map agents_of(const GameType& game, const Registry& registry) {
  List types;
  List by_type;
  for (const AgentType* type : registry.agents(game)) {
    types.emplace_back(described(type->summary, Map{{"const", type->name}}));
    by_type.emplace_back(when("type", type->name, {{"params", with_keys(keys_of(type->params))}}));
  }
  Entrant entrant;
  Map agent =
      with_keys(keys_of(agent_options(entrant).describe(),
                        {{"name", described("what the results call it; by default its type", scalar())},
                         {"type", described("its strategy", either(types))},
                         {"team", described("in place of `type`: an agent for each seat of a team",
                                            list_of(defined(game.name + "_agent")))},
                         {"params", described("the strategy's parameters", {})},
                         {"reaction", reaction_key()}}));
  agent.push_back({"allOf", by_type});
  // Choosing by the shape lets an editor say what is wrong inside an agent, and not just that nothing fits.
  return {{"if", of_type("string")}, {"then", either(types)}, {"else", agent}};
}

Map keys_of_game(const GameType& game) {
  const Map agent = defined(game.name + "_agent");
  const Map listed{{"items", agent}, {"additionalProperties", agent}};
  const Map is_lone{{"not", of_type("array")}, {"required", List{"type"}}};
  Schedule schedule(game.seats);
  return {{"seats", *Value(keys_of(options_of(schedule).describe())).find("seats")},
          {"rules", with_keys(keys_of(game.rules))},
          {"agents", Map{{"if", is_lone}, {"then", agent}, {"else", listed}}}};
}

Map goal_keys() {
  Stop stop;
  double margin = 0;
  Tuning tuning;
  const Map claim =
      with_keys(keys_of(margin_options(margin, kScoreGaps).describe(),
                        {{"agent", scalar()}, {"better_than", scalar()}, {"not_worse_than", scalar()}}),
                {"agent"});
  const Map ranges{
      {"type", "object"},
      {"additionalProperties", with_keys({{"from", scalar()}, {"to", scalar()}}, {"from", "to"})}};
  return {{"stop",
           described("ends matches early", with_keys(keys_of(stop_options(stop, kScoreGaps).describe())))},
          {"expect", described("claims that the run must prove", single_or_listed(claim))},
          {"tune", described("what `croupier tune` searches",
                             with_keys(keys_of(tuning_options(tuning).describe(),
                                               {{"agent", scalar()}, {"params", ranges}}),
                                       {"agent", "params"}))}};
}

Map variant_keys() {
  const Map range = with_keys({{"from", scalar()}, {"to", scalar()}, {"step", scalar()}}, {"from", "to"});
  const auto map_of = [](const Map& values) {
    return Map{{"type", List{"object", "null"}}, {"additionalProperties", values}};
  };
  return {{"variants",
           described("named sets of changes, each by a path such as rules.stacking", map_of(map_of({})))},
          {"sweep", described("a list or a range for each path; every combination is played",
                              map_of(either({of_type("array"), range, of_type("object")})))}};
}

Map output_keys() {
  const Map count =
      with_keys({{"name", scalar()}, {"event", scalar()}, {"where", of_type("object")}}, {"event"});
  const Map split = with_keys({{"name", scalar()},
                               {"event", scalar()},
                               {"by", described("the detail whose values are the rows", scalar())},
                               {"where", of_type("object")}},
                              {"event"});
  const Map pair{{"type", "array"}, {"items", scalar()}, {"minItems", 2}, {"maxItems", 2}};
  const Map chart =
      with_keys({{"name", described("the name of its files in plots/", scalar())},
                 {"title", scalar()},
                 {"x", described("agent, variant, seat, a split, or a path that varies", scalar())},
                 {"y", described("win_rate, score, place, rating, or a metric", scalar())},
                 {"agents", single_or_listed(scalar())},
                 {"labels", with_keys({{"x", scalar()}, {"y", scalar()}})},
                 {"range", described("the least and the most of y", pair)},
                 {"size", described("the width and the height, in cm, mm, in, pt or px", pair)},
                 {"font_size", described("in points", scalar())}},
                {"name", "y"});
  return {{"metrics",
           described("more things to measure",
                     single_or_listed(either({among(Value::list_of(kUserMetricNames).list()), count})))},
          {"splits",
           described("each agent's result by seat, by a detail of an event, or by whether an event happened",
                     single_or_listed(either({among({"seat"}), split})))},
          {"charts", described("figures of your own", single_or_listed(chart))}};
}

Map tournament(const Registry& registry) {
  List games;
  List by_game;
  Map definitions{{"time", either({Map{{"const", 0}}, text_like("^[0-9.][0-9_.eE+-]* ?[A-Za-zµμ]+$")})}};
  for (const GameType& game : registry.games()) {
    games.emplace_back(described(game.summary, Map{{"const", game.name}}));
    by_game.emplace_back(
        when("game", game.name, keys_of_game(game), game.has_decisions ? List{"agents"} : List{}));
    definitions.push_back({game.name + "_agent", agents_of(game, registry)});
  }
  Map keys{{"name", described("the title of the output and the report", scalar())},
           {"game", described("the game to play", either(games))},
           {"rules", described("the game's options", {})},
           {"agents", described("who plays", {})},
           {"reaction", reaction_key()},
           {"plugins",
            described("shared libraries or Python files to load", single_or_listed(of_type("string")))}};
  Schedule schedule({1, kMaxSeats});
  Spec spec;
  for (const Map& more : {keys_of(options_of(schedule).describe()), keys_of(run_options(spec).describe()),
                          variant_keys(), goal_keys(), output_keys()}) {
    keys.insert(keys.end(), more.begin(), more.end());
  }
  Map schema = with_keys(keys, {"game"});
  schema.insert(schema.begin(),
                {{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "A croupier tournament"}});
  schema.push_back({"patternProperties", Map{{R"(^(x-|\$schema$))", Map{}}}});
  schema.insert(schema.end(), {{"allOf", by_game}, {"definitions", definitions}});
  return schema;
}

}  // namespace
}  // namespace schema

Value editor_schema(const Registry& registry) { return schema::tournament(registry); }

}  // namespace croupier
