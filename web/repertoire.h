// What the page must know in advance of a game that has no scene of its own.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "croupier/api/tournament.h"

namespace croupier::web {

struct Repertoire {
  std::vector<std::string> actions;  // The cards of a hand are not among them.
  bool amounts = false;              // Whether any action takes one.
  bool has_clock = false;            // Whether the game schedules events of its own.
  std::set<std::string> piles;       // The fields of the view that grow into long lists.
  std::set<std::string> other_maps;  // The fields that are maps, but not by seat.

  Value to_value() const;
};

// Finds it by playing some games at random, without any stacked deck. A built-in game's is empty.
Repertoire repertoire_of(const GameType& type, const AnyGame& game);

// The seat whose number is this key of a map, if there is one.
std::optional<Seat> seat_named(const std::string& key, SeatSet seats);

}  // namespace croupier::web
