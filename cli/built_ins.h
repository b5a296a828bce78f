// The registry that the program starts with.
#pragma once

#include "croupier/agents/agents.h"
#include "croupier/framework/registry.h"
#include "croupier/games/games.h"

namespace croupier {

inline Registry built_ins() {
  Registry registry;
  add_games(registry);
  add_agents(registry);
  return registry;
}

}  // namespace croupier
