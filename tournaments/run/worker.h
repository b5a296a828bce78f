// What each thread does: take a batch, play it, give back its tally.
#pragma once

#include <stdexcept>
#include <string>

#include "croupier/tournaments/run/batch.h"

namespace croupier {

// A game or an agent threw.
class GameFailure : public std::runtime_error {
 public:
  GameFailure(const GameId& game, const std::string& message) : std::runtime_error(message), game_(game) {}
  const GameId& game() const { return game_; }

 private:
  GameId game_;
};

// Plays all that `source` hands out, and reports any error to it.
void work(const Spec& spec, BatchSource& source) noexcept;

}  // namespace croupier
