// An agent's fault within a game, which costs it that game.
#pragma once

#include <optional>
#include <string>

#include "croupier/framework/detail/players.h"

namespace croupier {

struct Fault {
  Seat seat;
  std::string cause;
  std::string detail;
};

// Runs `call`, in which `players` act. If one of them forfeits, that ends the game and sets `fault`.
template <class Call>
void allow_forfeit(AnyTable& table, const detail::Players& players, std::optional<Fault>& fault, Call call) {
  try {
    call();
  } catch (const Forfeit& forfeit) {
    if (table.over()) return;
    fault = {players.deciding(), forfeit.cause(), forfeit.what()};
    table.forfeit(fault->seat);
  }
}

}  // namespace croupier
