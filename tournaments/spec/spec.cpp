#include "croupier/tournaments/spec/spec.h"

#include <algorithm>

#include "croupier/engine/bot_account.h"
#include "croupier/engine/support/display.h"

namespace croupier {

std::shared_ptr<const Weights> Member::read_weights(std::string bytes, const std::string& place,
                                                    const AnyGame& game) const {
  Strategy::Make make = type->load(bytes, place, game);
  std::string digest = in_hex(detail::hash_text(bytes));
  return std::make_shared<Weights>(Weights{std::move(bytes), std::move(digest), std::move(make)});
}

Members bots_among(Members members) {
  std::erase_if(members, [](const Member* member) { return !member->is_bot(); });
  return members;
}

std::optional<std::size_t> Match::side_of(int entrant) const {
  const auto side = std::ranges::find(sides, entrant, &Side::entrant);
  return side == sides.end() ? std::nullopt : std::optional<std::size_t>(side - sides.begin());
}

std::unique_ptr<AnyAgent> Variant::make_agent(const Member& member) const {
  std::unique_ptr<AnyAgent> agent = (member.weights ? member.weights->make : member.strategy.make)(*game);
  agent->play_for(measure);
  return agent;
}

Members Variant::members() const {
  Members all;
  for (const Entrant& entrant : entrants) {
    for (const Member& member : entrant.members()) all.push_back(&member);
  }
  return all;
}

Members Variant::members_in(const Match& match) const {
  Members all;
  for (const Match::Side& side : match.sides) {
    for (const Member& member : entrants[side.entrant].members()) all.push_back(&member);
  }
  return all;
}

int Variant::tables_at_once(const Match& match) const {
  int tables = 0;
  for (const Member* member : members_in(match)) {
    const int wanted = member->is_bot() ? 1 : member->type->batch_size;
    if (wanted > 0) tables = tables == 0 ? wanted : std::min(tables, wanted);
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
        if (!member.is_bot()) continue;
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
  for (const Member* member : members()) {
    if (member->type->script) found["the agent " + member->type->name] = member->type->script.get();
  }
  return found;
}

Members Spec::members() const {
  Members all;
  for (const Variant& variant : variants) std::ranges::copy(variant.members(), std::back_inserter(all));
  return all;
}

void Spec::for_each_member(const std::function<void(Variant&, Member&)>& visit) {
  for (Variant& variant : variants) {
    for (Entrant& entrant : variant.entrants) {
      for (Member& member : entrant.members()) visit(variant, member);
    }
  }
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
