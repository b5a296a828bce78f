// One match's table and agents, ready to play any of its games.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "croupier/framework/detail/players.h"
#include "croupier/tournaments/run/fault.h"
#include "croupier/tournaments/spec/spec.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier {

// An AgentFailure, with whose it was.
class EntrantFailure : public std::runtime_error {
 public:
  // The message ends with the cause.
  EntrantFailure(int entrant, const std::string& message, const std::string& cause)
      : std::runtime_error(message), entrant_(entrant), cause_size_(cause.size()) {}

  int entrant() const { return entrant_; }
  std::string cause() const {
    return std::string(what()).substr(std::string_view(what()).size() - cause_size_);
  }

 private:
  int entrant_;
  std::size_t cause_size_;
};

class MatchTable {
 public:
  // Puts something between an entrant's agent and the table.
  using Wrap = std::function<std::unique_ptr<AnyAgent>(std::unique_ptr<AnyAgent>, const Entrant&)>;
  // Is shown the table after the deal and after each event, with the trace since the last time.
  using Watch = std::function<void(const AnyTable&)>;

  // The variant outlives it.
  MatchTable(const Variant& variant, const Match& match, const Wrap& wrap = {});

  // Draws the deal's chance and its circular order of the agents.
  void choose_deal(std::int64_t deal);

  // Plays one rotation of that deal. What it returns holds until the next game.
  const Outcome& play(int rotation);
  const Outcome& play_watched(int rotation, const Watch& watch);

  // Of the last game.
  int side_at(Seat seat) const { return sides_[seat]; }
  const Entrant& entrant_at(Seat seat) const {
    return variant_->entrants[match_->sides[side_at(seat)].entrant];
  }
  const std::optional<Fault>& fault() const { return fault_; }

 private:
  struct Occupant {
    std::unique_ptr<AnyAgent> agent;
    const Reaction* reaction;
    int side;
  };

  void begin(int rotation, bool watched);
  template <class Play>
  void guard(Play play);
  const Outcome& end();

  const Variant* variant_;
  const Match* match_;
  std::unique_ptr<AnyTable> table_;
  std::vector<Occupant> occupants_;  // One for each seat, in the order of the file.
  std::vector<int> circle_;
  std::optional<DealKey> key_;
  detail::Players players_;
  PerSeat<int> sides_;
  std::optional<Fault> fault_;
};

}  // namespace croupier
