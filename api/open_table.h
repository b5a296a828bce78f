// A table at which a person plays game after game against the agents of a tournament's first variant.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "croupier/api/tournament.h"
#include "croupier/engine/driver.h"
#include "croupier/tournaments/run_options.h"

namespace croupier {

class OpenTable {
 public:
  // A game's name stands for its example for playing. The agents need not fill the seats. `default_seed` is
  // used if the source names no seed. If `training` has an `out`, weights are kept in the tournament's
  // default folder under that.
  OpenTable(const Source& source, std::uint32_t default_seed, Registry registry = built_ins(),
            const RunOptions& training = {});

  const Tournament& tournament() const { return tournament_; }
  const AnyGame& game() const;
  std::uint64_t seed() const;

  // These two give the chance and the players of the game with that number, counted from 0. The players are
  // listed by seat, and the person's seat has none.
  DealKey deal(std::int64_t number) const;
  std::vector<std::optional<Player>> players(std::int64_t number) const;

  // The first agent that is `learned` or `solved`, to give the person advice. If there is none, its `agent`
  // is null.
  Player adviser() const;

 private:
  Tournament tournament_;
};

}  // namespace croupier
