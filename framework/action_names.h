// An action by the name that a bot or a person gave for it.
#pragma once

#include <optional>
#include <string_view>

#include "croupier/framework/question.h"

namespace croupier {

// None unless it is legal.
inline std::optional<Action> find_action(const Question& question, std::string_view name) {
  for (const Action action : question.legal) {
    if (question.action_name(action) == name) return action;
  }
  return std::nullopt;
}

}  // namespace croupier
