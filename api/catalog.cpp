#include "croupier/api/catalog.h"

#include "croupier/agents/agents.h"
#include "croupier/games/games.h"
#include "croupier/tournaments/spec/editor_schema.h"
#include "croupier/tournaments/spec/plugins.h"

namespace croupier {

Registry built_ins() {
  Registry registry;
  add_games(registry);
  add_agents(registry);
  registry.mark_as_built_in();
  return registry;
}

void add_plugin(const std::filesystem::path& library, Registry& registry) {
  load_plugin(library.string(), ".", registry);
}

Value tournament_schema(const Registry& registry) { return editor_schema(registry); }

}  // namespace croupier
