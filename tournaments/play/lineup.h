// Who sits where. Tournaments, environments and the browser table all put teams in a circle, and turn it.
#pragma once

#include <span>
#include <vector>

#include "croupier/engine/driver.h"
#include "croupier/tournaments/spec/spec.h"

namespace croupier {

class Lineup {
 public:
  // The variant must outlive the lineup, and its game the players.
  explicit Lineup(const Variant& variant) : variant_(&variant) {}

  // Adds a team of new agents, with one for each seat of a position. Teams are numbered from 0.
  void add(const Entrant& entrant);
  int size() const { return static_cast<int>(members_.size()) / variant_->game->team_size(); }

  // `circle` names a team for each position. The one at `turn` gets seat 1, and the others follow it.
  void arrange(std::span<const int> circle, int turn);

  // These three go by the last arrangement.
  int team_at(Seat seat) const { return chairs_[seat].team; }
  const Member& member_at(Seat seat) const { return *members_[chairs_[seat].player]; }
  Player& player_at(Seat seat) { return players_[chairs_[seat].player]; }

 private:
  struct Chair {
    int team = 0;
    int player = 0;
  };

  const Variant* variant_;
  std::vector<const Member*> members_;  // These two list each team's seats in turn.
  std::vector<Player> players_;
  PerSeat<Chair> chairs_;
};

}  // namespace croupier
