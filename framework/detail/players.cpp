#include "croupier/framework/detail/players.h"

#include "croupier/framework/random_chooser.h"

namespace croupier::detail {

Decision Players::stand_in(AnyTable& table, const Question& question, const Forfeit& forfeit) {
  static RandomChooser chooser;
  add_fault(question.seat, forfeit);
  table.note_forfeit(question.seat);
  Seated& player = players_[question.seat];
  player.agent = &chooser;
  // A replay puts stored moves in the agent's place, so this must not depend on what the agent has drawn.
  player.strategy = key_.value().stream(Stream::kStrategy, question.seat);
  return player.strategy.decide(question);
}

void Players::add_fault(Seat seat, const Forfeit& forfeit) {
  faults_.push_back({seat, forfeit.cause(), forfeit.what()});
}

void Players::forget_faults() {
  for (const Fault& fault : faults_) players_[fault.seat].agent = players_[fault.seat].own;
  faults_.clear();
}

}  // namespace croupier::detail
