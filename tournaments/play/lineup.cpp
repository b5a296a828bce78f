#include "croupier/tournaments/play/lineup.h"

#include "croupier/engine/policy.h"

namespace croupier {

void Lineup::add(const Entrant& entrant) {
  for (int i = 0; i < variant_->game->team_size(); ++i) {
    const Member& member = *members_.emplace_back(&entrant.members()[i % entrant.members().size()]);
    Player& player =
        players_.emplace_back(Player{entrant.name, variant_->make_agent(member), member.reaction});
    player.policy_agent = dynamic_cast<PolicyAgent*>(player.agent.get());
  }
}

void Lineup::arrange(std::span<const int> circle, int turn) {
  const int positions = static_cast<int>(circle.size());
  const int team_size = variant_->game->team_size();
  for (int position = 0; position < positions; ++position) {
    const int team = circle[turn];
    for (int i = 0; i < team_size; ++i)
      chairs_[Seat(position + i * positions)] = {team, team * team_size + i};
    if (++turn == positions) turn = 0;
  }
}

}  // namespace croupier
