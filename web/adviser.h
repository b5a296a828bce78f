// Says what an agent would do in the person's place, with what chances.
#pragma once

#include <memory>
#include <vector>

#include "croupier/engine/driver.h"

namespace croupier::web {

// It follows one game from the person's seat. An agent that remembers falls silent once the person makes a
// move that it never would.
class Adviser {
 public:
  // `player` may have no agent. If it has one, that must be able to `clone` itself.
  Adviser(Player player, Seat seat);

  void observe(const TraceEntry& event);
  // A list of `action`, `amount` and `chance`, the likeliest first. It is null if there is no advice.
  Value advise(const AnyView& view, const Question& question);
  // The person has answered the last question.
  void follow(const Decision& decision);

 private:
  static constexpr std::size_t kMostBranches = 256;  // An agent that is lost may pick among all amounts.

  struct Branch {
    Decision decision;
    double chance = 0;
    std::unique_ptr<AnyAgent> agent;  // As it is after that decision.
  };

  std::unique_ptr<AnyAgent> agent_;
  std::vector<Branch> branches_;
};

}  // namespace croupier::web
