#include "croupier/agents/generic/solved.h"

#include "croupier/agents/generic/prepared.h"
#include "croupier/theory/playbook.h"

namespace croupier {
namespace {

struct SolvedParams {
  Value against;

  void declare(Options& options) {
    add_placed_text(options, "against", against, "an agent's name, or none",
                    "the agent to which it plays the best response, in place of an equilibrium");
  }
};

Strategy::Make load_playbook(std::string_view text, const std::string& place, const AnyGame& game) {
  return [playbook = std::make_shared<const theory::Playbook>(text, place, game)](const AnyGame& /*game*/) {
    return theory::agent_for(playbook);
  };
}

}  // namespace

AgentType solved_type() {
  return prepared_type<SolvedParams>("solved", "an equilibrium, if the game is small enough", load_playbook);
}

}  // namespace croupier
