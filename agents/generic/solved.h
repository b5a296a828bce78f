// The agent `solved`, which plays an equilibrium of a small game, or the best response to another agent.
#pragma once

#include "croupier/framework/registry_entries.h"

namespace croupier {

AgentType solved_type();

}  // namespace croupier
