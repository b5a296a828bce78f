#include "croupier/api/solve.h"

#include <algorithm>

#include "croupier/api/detail/loaded.h"
#include "croupier/framework/error.h"

namespace croupier {
namespace {

template <class Solve>
Value solve_variants(const Spec& spec, const char* key, Solve solve) {
  if (!spec.game->has("solve"))
    throw InputError("", spec.game->name + " has no exact solver; `croupier run` estimates its figures");
  Value::List variants;
  for (const Variant& variant : spec.variants)
    variants.emplace_back(
        Value::Map{{"name", variant.name}, {"values", variant.values}, {key, solve(variant)}});
  return Value::Map{{"variants", variants}};
}

Value solve_agents(const Variant& variant, std::vector<std::string>& cautions) {
  Value::List solved;
  for (const Entrant& entrant : variant.entrants) {
    Value figures;
    if (!entrant.is_bot())
      figures = variant.game->solve({.agent = entrant.strategy.make(*variant.game).get()});
    if (figures.is_null()) {
      const std::string caution =
          entrant.name +
          " has no exact figures, as its choices are not a function of its view; `run` estimates them";
      if (std::ranges::count(cautions, caution) == 0) cautions.push_back(caution);
      continue;
    }
    figures.map().insert(figures.map().begin(), {"agent", entrant.name});
    solved.push_back(std::move(figures));
  }
  return solved;
}

}  // namespace

Solution solve(const Tournament& tournament) {
  Solution solution{.cautions = tournament.cautions()};
  solution.figures = solve_variants(tournament.loaded().spec, "agents", [&](const Variant& variant) {
    return solve_agents(variant, solution.cautions);
  });
  return solution;
}

Solution solve_hand(const Tournament& tournament, const Value& cards) {
  return {solve_variants(tournament.loaded().spec, "holds",
                         [&](const Variant& variant) { return variant.game->solve({.hand = cards}); }),
          tournament.cautions()};
}

}  // namespace croupier
