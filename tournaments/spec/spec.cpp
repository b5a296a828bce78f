#include "croupier/tournaments/spec/spec.h"

#include <algorithm>

#include "croupier/framework/bot_account.h"

namespace croupier {
bool Entrant::has_bot() const {
  return std::ranges::any_of(members(), [](const Member& member) { return member.type->external; });
}

std::optional<std::size_t> Match::side_of(int entrant) const {
  const auto side = std::ranges::find(sides, entrant, &Side::entrant);
  return side == sides.end() ? std::nullopt : std::optional<std::size_t>(side - sides.begin());
}

int Variant::tables_at_once(const Match& match) const {
  int tables = 0;
  for (const Match::Side& side : match.sides) {
    for (const Member& member : entrants[side.entrant].members()) {
      const int wanted = member.type->external ? 1 : member.type->batch_size;
      if (wanted > 0) tables = tables == 0 ? wanted : std::min(tables, wanted);
    }
  }
  return std::max(tables, 1);
}

int Variant::entrant_named(const std::string& agent) const {
  return static_cast<int>(std::ranges::find(entrants, agent, &Entrant::name) - entrants.begin());
}

Spec Spec::with_fresh_bots() const {
  Spec copy = *this;
  for (Variant& variant : copy.variants) {
    for (Entrant& entrant : variant.entrants) {
      for (Member& member : entrant.members()) {
        if (!member.type->external) continue;
        member.strategy = member.type->configure(member.strategy.params, folder);
        member.strategy.account->name_as(member.name);
      }
      if (!entrant.team.empty()) entrant.strategy = entrant.team.front().strategy;
    }
  }
  return copy;
}

std::map<std::string, const Script*> Spec::scripts() const {
  std::map<std::string, const Script*> found;
  if (game->script) found["the game " + game->name] = game->script.get();
  for (const Variant& variant : variants) {
    for (const Entrant& entrant : variant.entrants) {
      for (const Member& member : entrant.members()) {
        if (member.type->script) found["the agent " + member.type->name] = member.type->script.get();
      }
    }
  }
  return found;
}

bool Spec::has_bots() const {
  return std::ranges::any_of(variants, [](const Variant& variant) {
    return std::ranges::any_of(variant.entrants, &Entrant::has_bot);
  });
}

std::int64_t Spec::matches() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) count += std::ssize(variant.matches);
  return count;
}

std::int64_t Spec::games() const {
  std::int64_t count = 0;
  for (const Variant& variant : variants) {
    for (const Match& match : variant.matches) count += match.deals * match.rotations;
  }
  return count;
}

}  // namespace croupier
