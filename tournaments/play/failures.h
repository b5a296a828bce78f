// The errors with which a game or an agent can end a run.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

namespace croupier {

// The code of a game or of an agent threw an exception.
class GameFailure : public std::runtime_error {
 public:
  GameFailure(const std::string& game, const std::string& message)
      : std::runtime_error(message), game_(std::make_shared<std::string>(game)) {}

  // The id with which the game can be replayed, such as "v1m1g17".
  const std::string& game() const { return *game_; }

 private:
  std::shared_ptr<const std::string> game_;  // Shared, so that copying the exception cannot throw.
};

// One of the tournament's agents cannot play any more games, such as a bot that does not start.
class EntrantFailure : public std::runtime_error {
 public:
  EntrantFailure(int entrant, const std::string& message, const std::string& cause)
      : std::runtime_error(message), entrant_(entrant), cause_(std::make_shared<std::string>(cause)) {}

  int entrant() const { return entrant_; }  // Its position under `agents`, counted from 0.
  const std::string& cause() const { return *cause_; }

 private:
  int entrant_;
  std::shared_ptr<const std::string> cause_;
};

}  // namespace croupier
