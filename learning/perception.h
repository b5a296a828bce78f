// Turns a seat's view and its question into a situation for the net. It reads nothing else, so the net is
// told only what the seat may know.
#pragma once

#include <memory>
#include <string>

#include "croupier/framework/any_game.h"
#include "croupier/learning/net.h"

namespace croupier::learning {

class Perception {
 public:
  virtual ~Perception() = default;

  virtual Shape shape() const = 0;
  // It differs wherever the inputs or the outputs of a net would mean something else.
  virtual std::string layout() const = 0;
  virtual void perceive(const AnyView& view, const Question& question, Situation& situation) = 0;
};

// It goes by the game's `encode` if there is one, and otherwise by the fields of its views.
std::unique_ptr<Perception> perception_of(const AnyGame& game);
std::unique_ptr<Perception> perception_of_fields(int seats);

}  // namespace croupier::learning
