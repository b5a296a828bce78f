// Actions and their amounts, as bots, records and people write them.
#pragma once

#include <optional>
#include <string_view>

#include "croupier/framework/question.h"

namespace croupier {

// Returns nothing unless the name is that of a legal action.
inline std::optional<Action> find_action(const Question& question, std::string_view name) {
  for (const Action action : question.legal) {
    if (question.action_name(action) == name) return action;
  }
  return std::nullopt;
}

// The amount that a decision stands for, or nothing if its action takes none.
inline std::optional<Amount> amount_of(const Decision& decision, const Question& question) {
  if (!question.takes_amount(decision.action)) return std::nullopt;
  return decision.amount == kLeastAmount ? question.amounts.min : decision.amount;
}

// A map such as {"raise": {"min": 4, "max": 200}}, of the legal actions that take an amount.
inline Value::Map describe_amounts(const Question& question) {
  Value::Map amounts;
  for (const Action action : question.legal & question.kind->with_amount)
    amounts.push_back({question.action_name(action),
                       Value::Map{{"min", question.amounts.min}, {"max", question.amounts.max}}});
  return amounts;
}

}  // namespace croupier
