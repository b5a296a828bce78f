// The agent type `learned`: a net that is trained before the run, for any game. api/preparation/ trains it.
#pragma once

#include "croupier/framework/registry_entries.h"

namespace croupier {

AgentType learned_type();

}  // namespace croupier
