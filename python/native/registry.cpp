// The registry, through which Python adds its games and agents, and learns which games there are.
#include <nanobind/stl/string.h>

#include "croupier/api/catalog.h"
#include "croupier/framework/names.h"
#include "croupier/python/native/bindings.h"
#include "croupier/python/native/parameters.h"
#include "croupier/python/native/python_game.h"
#include "croupier/python/native/values.h"

namespace croupier::python {
namespace {

AgentType agent_type(const nb::object& definition) {
  Parameters declared(definition.attr("parameters"));
  AgentType type{.name = text_of(definition.attr("name")),
                 .game = fold_name(text_of(definition.attr("game"))),
                 .summary = text_of(definition.attr("summary")),
                 .params = options_of(declared).describe(),
                 .batch_size = nb::cast<int>(definition.attr("batch_size"))};
  type.configure = [declared, name = type.name, held = hold(definition),
                    strategy_of = type.batch_size > 0 ? policy_strategy : agent_strategy](
                       const Value& params, const std::string& /*folder*/) {
    return strategy_of(held, declared.with(params, "parameter", name));
  };
  return type;
}

void add_definition(Registry& registry, const nb::object& definition, bool is_plugin) {
  const auto add = [&](auto type) {
    type.script = script_of(definition, is_plugin);
    registry.add(std::move(type));
  };
  text_of(definition.attr("key")[0]) == "game" ? add(game_type(definition)) : add(agent_type(definition));
}

// `load_file(path)` returns the definitions that the file adds.
Registry make_registry(const nb::callable& load_file) {
  Registry registry = built_ins();
  registry.add_python_file = [load = hold(load_file)](const std::filesystem::path& file, Registry& into) {
    with_python([&] {
      for (const nb::handle definition : (*load)(to_python(file.string())))
        add_definition(into, nb::borrow(definition), true);
    });
  };
  return registry;
}

Value defaults_of(const std::vector<OptionInfo>& options) {
  Value::Map defaults;
  for (const OptionInfo& option : options) defaults.push_back({option.name, option.default_value});
  return defaults;
}

nb::object describe_games(const Registry& registry) {
  Value::List games;
  for (const GameType& game : registry.games()) {
    Value::Map agents;
    for (const AgentType* agent : registry.agents(game))
      agents.push_back({agent->name, defaults_of(agent->params)});
    games.emplace_back(Value::Map{{"name", game.name},
                                  {"summary", game.summary},
                                  {"min_seats", game.seats.min},
                                  {"max_seats", game.seats.max},
                                  {"rules", defaults_of(game.rules)},
                                  {"agents", agents}});
  }
  return to_python(games);
}

}  // namespace

void bind_registry(nb::module_& module) {
  nb::class_<Random>(module, "Stream")
      .def(nb::init<>())
      .def("uniform", &Random::uniform)
      .def("below", &Random::below)
      .def("has_tape", &Random::has_tape)
      .def("weighted",
           [](Random& random, const std::vector<double>& weights) {
             return random.weighted(static_cast<int>(weights.size()), [&](int i) { return weights[i]; });
           })
      .def("word", [](Random& random) { return random(); });

  module.def("fold_name", [](const std::string& name) { return fold_name(name); });
  nb::class_<Registry>(module, "Registry")
      .def("__init__", [](Registry* place,
                          const nb::callable& load_file) { new (place) Registry(make_registry(load_file)); })
      .def("add", [](Registry& registry,
                     const nb::object& definition) { add_definition(registry, definition, false); })
      .def("add_plugin", [](Registry& registry, const nb::str& path) { add_plugin(text_of(path), registry); })
      .def("games", describe_games);
}

}  // namespace croupier::python
