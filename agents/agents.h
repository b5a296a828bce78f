// The agents that ship with croupier.
#pragma once

namespace croupier {

class Registry;

void add_agents(Registry& registry);

}  // namespace croupier
