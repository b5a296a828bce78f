#include "croupier/framework/detail/players.h"

namespace croupier::detail {

void Players::tell_of(const Question& question, Decision decision, Duration delay) const {
  const Seated& player = players_[question.seat];
  if (on_decision_) on_decision_(question, decision, delay, player.agent != player.own);
}

void Players::stand_in(const Forfeit& forfeit) {
  static RandomChooser chooser;
  faults_.push_back({last_called_, forfeit.cause(), forfeit.what()});
  Seated& player = players_[last_called_];
  player.agent = &chooser;
  // A replay puts stored moves in the agent's place, so this must not depend on what the agent has drawn.
  player.strategy = key_.value().stream(Stream::kStrategy, last_called_);
}

void Players::forget_faults() {
  for (const Fault& fault : faults_) players_[fault.seat].agent = players_[fault.seat].own;
  faults_.clear();
}

}  // namespace croupier::detail
