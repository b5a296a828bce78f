// Turns hold'em's events into Poker Hand History, a TOML format that https://phh.readthedocs.io describes.
#pragma once

#include <string>
#include <vector>

#include "croupier/engine/support/files.h"
#include "croupier/framework/any_game.h"
#include "croupier/games/holdem/holdem.h"
#include "croupier/tournaments/stats/game_id.h"

namespace croupier::detail {

class PhhWriter {
 public:
  PhhWriter(const std::string& tournament, Drafts::Append append);

  void begin_game(const GameId& id, const AnyGame& game, const std::vector<std::string>& agents);
  void hear(const TraceEntry& event);
  // Writes the hand, if it was played to its end. A new deal does this too.
  void end_hand();

  std::int64_t hands() const { return hands_; }

 private:
  using Chips = holdem::Chips;

  struct Player {
    int number = 0;  // The format counts from the small blind, or from the big one if there are only two.
    Chips opening_stack = 0;
    Chips stack = 0;
    Chips bet = 0;
    std::string cards;
  };

  struct Hand {
    std::vector<Seat> order;
    SeatSet dealt_in;
    SeatSet in_hand;
    Seat small_blind;
    Chips table_ante = 0;
    int board = 0;
    bool shown = false;
    bool won = false;
    std::string actions;
  };

  void deal(Seat seat, const holdem::HoleCards& cards);
  void seat_players(Seat big_blind);
  void turn_up(const holdem::Board& board);
  void show_cards();
  void put_in(Seat seat, Chips chips);
  void act(std::string_view action);
  void act(Seat seat, std::string_view action);

  std::string tournament_;  // This and the names are quoted.
  Drafts::Append append_;
  std::int64_t hands_ = 0;
  const AnyGame* game_ = nullptr;
  holdem::Rules rules_;
  std::string game_id_;
  std::vector<std::string> names_;
  int hands_in_game_ = 0;
  PerSeat<Player> players_;
  Hand hand_;
};

}  // namespace croupier::detail
