#include "croupier/web/record.h"

namespace croupier::web {

void Record::add_if_over(const LiveGame& game, const GameInfo& info) {
  const AnyTable& table = game.table();
  if (!table.over()) return;
  const Outcome& outcome = table.outcome();
  ++games_;
  if (outcome.winners.contains(game.person()))
    ++(outcome.winners == info.team_of(game.person(), table.seats()) ? wins_ : ties_);
  const std::vector<std::string> names = game.names();
  for (const Seat seat : table.seats())
    totals_[names[seat.index()]] += info.score.in_units(outcome.scores[seat]);
}

Value Record::to_value() const {
  Value::List totals;
  for (const auto& [name, score] : totals_) totals.emplace_back(Value::Map{{"name", name}, {"score", score}});
  return Value::Map{{"games", games_}, {"wins", wins_}, {"ties", ties_}, {"totals", totals}};
}

}  // namespace croupier::web
