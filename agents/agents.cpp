#include "croupier/agents/agents.h"

#include "croupier/agents/generic/random_agent.h"
#include "croupier/agents/heart_attack/reflex.h"
#include "croupier/agents/uno/greedy.h"
#include "croupier/framework/registry.h"

namespace croupier {

void add_agents(Registry& registry) {
  registry.add_agent<EveryGame, RandomAgent>("random", "picks evenly among the legal actions");

  using heart_attack::HeartAttack;
  registry.add_agent<HeartAttack, heart_attack::Reflex>(
      "reflex", "slaps the matches that it notices, and sometimes errs");

  registry.add_agent<uno::Uno, uno::Greedy>("greedy", "plays the card whose weights add up highest");
}

}  // namespace croupier
