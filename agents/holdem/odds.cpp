#include "croupier/agents/holdem/odds.h"

#include <algorithm>
#include <cmath>

#include "croupier/games/poker/equity.h"

namespace croupier::holdem {

void Odds::declare(Options& options) {
  options.add("samples", samples, {1, 100'000}, "random showdowns from which it estimates its equity");
  options.add("call_margin", call_margin, {-1, 1}, "it calls if its equity tops the pot odds by this much");
  options.add("raise_above", raise_above, {-1, 1},
              "it raises if its equity is this far along the way from an even share to the whole pot");
  options.add("bet_size", bet_size, {0, 100}, "the size of its raises, as a share of the pot after calling");
}

Decision Odds::decide(const View& view, const Question& question, Random& random) const {
  const double share =
      poker::equity(view.hand().cards, view.board(), view.in_hand().size() - 1, samples, random);
  const double even = 1.0 / view.in_hand().size();
  const double pot = view.pot() + view.to_call();
  if (question.legal.contains(kRaise) && share > even + raise_above * (1 - even)) {
    const double total = std::round(view.bet(view.seat()) + view.to_call() + bet_size * pot);
    return {kRaise,
            static_cast<Chips>(std::clamp<double>(total, question.amounts.min, question.amounts.max))};
  }
  const bool worth_calling = share >= view.to_call() / pot + call_margin;
  return worth_calling || !question.legal.contains(kFold) ? kCall : kFold;
}

}  // namespace croupier::holdem
