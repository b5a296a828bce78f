#include <set>

#include "croupier/engine/driver.h"
#include "croupier/framework/names.h"
#include "croupier/framework/registry.h"
#include "croupier/tournaments/spec/plugins.h"
#include "croupier/tournaments/spec/reader.h"
#include "croupier/tournaments/spec/reading.h"

namespace croupier {
namespace {

void list_types(const std::string& key, const Value& value, std::set<std::string>& types) {
  if (value.is_map()) {
    for (const Field& field : value.map()) list_types(field.name, field.value, types);
  } else if (value.is_list()) {
    for (const Value& item : value.list()) list_types(key, item, types);
  } else if (!value.is_null() && (key.ends_with("type") || key.ends_with("team"))) {
    types.insert(fold_name(value.text()));
  }
}

}  // namespace

void do_without_agents(TournamentFile& file, Registry& registry) {
  Value::List loaded;
  std::exception_ptr failure;
  for (const Value& plugin : one_or_list(field_or_null(file.document, "plugins"))) {
    try {
      load_plugin(plugin, file.folder, registry);
      loaded.push_back(plugin);
    } catch (const InputError&) {
      failure = std::current_exception();
    }
  }
  if (failure && !registry.has_game(field_or_null(file.document, "game").text()))
    std::rethrow_exception(failure);
  file.document.set("plugins", loaded);
  file.document.set("tune", {});

  const auto configure = [](const Value& params, const std::string& /*folder*/) {
    return Strategy{params.map(), [](const AnyGame& /*game*/) { return std::make_unique<RandomChooser>(); }};
  };
  std::set<std::string> types;
  list_types("", file.document, types);
  registry.remove_agents();
  for (const std::string& name : types) registry.add(AgentType{.name = name, .configure = configure});
}

}  // namespace croupier
