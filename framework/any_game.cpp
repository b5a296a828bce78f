#include "croupier/framework/any_game.h"

#include "croupier/framework/error.h"

namespace croupier {

AnyGame::AnyGame(std::string_view name, int seats, GameInfo info, Value rules)
    : name_(name), seats_(seats), info_(std::move(info)), rules_(std::move(rules)) {}

void AnyGame::check_teams() const {
  if (seats() % positions() != 0) throw RuleError("seats", "the seats do not divide evenly among the teams");
}

Value AnyGame::public_rules() const {
  Value known = rules_;
  for (const std::string& name : info_.secret_rules) {
    if (Value* rule = known.find(name); rule != nullptr && rule->is_list()) rule->list().clear();
  }
  return known;
}

}  // namespace croupier
