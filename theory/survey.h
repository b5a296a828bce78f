// Finds out how an agent plays, by putting it into each information set that it can reach.
#pragma once

#include <functional>
#include <memory>

#include "croupier/framework/agent.h"
#include "croupier/theory/response.h"

namespace croupier::theory {

struct Survey {
  Profile profile;
  bool exact = false;  // Whether the profile's exploitability is that of the agent in the whole game.
  // It is 0 unless the agent had to be sampled. With 95% confidence, that has moved the profile's
  // exploitability by less than this.
  double margin = 0;
};

struct Respondent {
  std::function<std::unique_ptr<AnyAgent>(Seat)> make;
  bool is_slow = false;  // It gets only a few samples.
};

// An amount that the tree leaves out counts as the nearest one. Throws Stopped, and whatever the agent
// throws.
Survey survey(const Tree& tree, const Respondent& respondent, const StopFlag* stop = nullptr,
              const OnProgress& on_progress = {});

}  // namespace croupier::theory
