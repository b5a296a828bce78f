#include "croupier/api/solve.h"

#include <algorithm>

#include "croupier/api/detail/loaded.h"
#include "croupier/api/detail/small_game.h"
#include "croupier/framework/error.h"
#include "croupier/plots/report.h"

namespace croupier {
namespace {

template <class Solve>
Value solve_variants(const Spec& spec, const char* key, Solve solve) {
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

bool Solution::has_iterated() const {
  return std::ranges::any_of(variants, [](const SolvedVariant& variant) { return variant.iterations() > 1; });
}

Solution solve(const Tournament& tournament, const SolveOptions& options) {
  Solution solution{.cautions = tournament.cautions()};
  if (!tournament.game_type().has("solve")) {
    detail::solve_small_game(tournament.loaded().spec, options, solution);
    return solution;
  }
  if (options.strategy || options.precision)
    throw InputError(
        "", tournament.game() + " has an exact solver of its own, which takes no `strategy` or `precision`");
  solution.figures = solve_variants(tournament.loaded().spec, "agents", [&](const Variant& variant) {
    return solve_agents(variant, solution.cautions);
  });
  return solution;
}

Solution solve_hand(const Tournament& tournament, const Value& cards) {
  if (!tournament.game_type().has("solve"))
    throw InputError(cards.place(),
                     tournament.game() + " has no solver for one hand; ask for the whole `strategy`");
  return {solve_variants(tournament.loaded().spec, "holds",
                         [&](const Variant& variant) { return variant.game->solve({.hand = cards}); }),
          tournament.cautions()};
}

std::filesystem::path draw_convergence(const Solution& solution, const std::filesystem::path& folder,
                                       const StopFlag* stop) {
  write_convergence(solution.variants, solution.measure, solution.score_unit, folder / "solution", stop);
  return folder / "solution.png";
}

}  // namespace croupier
