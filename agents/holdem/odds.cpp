#include "croupier/agents/holdem/odds.h"

#include <algorithm>
#include <cmath>

namespace croupier::holdem {

void Odds::declare(Options& options) {
  options.add("samples", samples, {1, 100'000}, "random showdowns from which it estimates its equity");
  options.add("call_margin", call_margin, {-1, 1}, "it calls if its equity tops the pot odds by this much");
  options.add("raise_above", raise_above, {-1, 1},
              "it raises if its equity is this far along the way from an even share to the whole pot");
  options.add("bet_size", bet_size, {0, 100}, "the size of its raises, as a share of the pot after calling");
}

double Odds::equity(const View& view, Random& random) const {
  CardSet unseen = CardSet::first(kDeckSize) - CardSet{view.hand().cards[0], view.hand().cards[1]};
  Cards face_up;
  for (const Card card : view.board()) {
    unseen.erase(card);
    face_up = face_up + card;
  }
  Stock<Card, kDeckSize> all_unseen;
  for (const Card card : unseen) all_unseen.put_back(card);

  double shares = 0;
  for (int sample = 0; sample < samples; ++sample) {
    Stock<Card, kDeckSize> stock = all_unseen;
    Cards board = face_up;
    for (auto size = view.board().size(); size < kBoardSize; ++size) board = board + stock.draw(random);
    const Strength own = (board + view.hand().for_evaluation()).strength();
    int tied = 1;
    bool beaten = false;
    for (int rivals = view.in_hand().size() - 1; rivals > 0 && !beaten; --rivals) {
      const Cards with_first = board + stock.draw(random);
      const Strength rival = (with_first + stock.draw(random)).strength();
      beaten = rival > own;
      tied += rival == own ? 1 : 0;
    }
    shares += beaten ? 0 : 1.0 / tied;
  }
  return shares / samples;
}

Decision Odds::decide(const View& view, const Question& question, Random& random) const {
  const double share = equity(view, random);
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
