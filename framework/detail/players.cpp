#include "croupier/framework/detail/players.h"

namespace croupier::detail {

void Players::tell_of(const Question& question, Decision decision, Duration delay) const {
  if (on_decision_) on_decision_(question, decision, delay, agents_[question.seat] != own_[question.seat]);
}

void Players::stand_in(const Forfeit& forfeit, AnyAgent& chooser) {
  faults_.push_back({last_called_, forfeit.cause(), forfeit.what()});
  agents_[last_called_] = &chooser;
  // A replay puts stored moves in the agent's place, so this must not depend on what the agent has drawn.
  players_[last_called_].strategy = key_.value().stream(Stream::kStrategy, last_called_);
}

void Players::forget_faults() {
  for (const Fault& fault : faults_) agents_[fault.seat] = own_[fault.seat];
  faults_.clear();
}

}  // namespace croupier::detail
