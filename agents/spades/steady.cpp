#include "croupier/agents/spades/steady.h"

#include <algorithm>
#include <cmath>

namespace croupier::spades {
namespace {

// Any spade counts for more than any other card.
int power_of(Card card) { return ace_high(card.rank()) + (kTrumps.contains(card) ? kRanks : 0); }

template <class Key>
Card card_with_most(CardSet cards, Key key) {
  Card best = cards.front();
  for (const Card card : cards) best = key(card) > key(best) ? card : best;
  return best;
}
Card strongest(CardSet cards) { return card_with_most(cards, power_of); }
Card weakest(CardSet cards) {
  return card_with_most(cards, [](Card card) { return -power_of(card); });
}

template <class Test>
CardSet those_of(CardSet cards, Test test) {
  CardSet chosen;
  for (const Card card : cards) chosen.insert_if(test(card), card);
  return chosen;
}

// High cards win if they are guarded, long trumps win in the end, and spare trumps ruff a short suit.
double likely_tricks(CardSet hand) {
  const int trumps = (hand & kTrumps).size();
  double tricks = std::max(0, trumps - 3);
  double ruffs = 0;
  for (const Suit suit : {Suit::kClubs, Suit::kDiamonds, Suit::kHearts, Suit::kSpades}) {
    const int length = (hand & cards_in_suit(suit)).size();
    const bool trump = suit == Suit::kSpades;
    const auto has = [&](Rank rank) { return hand.contains(Card(rank, suit)); };
    tricks += has(Rank::kAce) ? (trump ? 1 : 0.95) : 0;
    tricks += has(Rank::kKing) && length >= 2 ? (trump ? 0.95 : length <= 4 ? 0.75 : 0.45) : 0;
    tricks += has(Rank::kQueen) && length >= 3 ? (trump ? 0.8 : length <= 4 ? 0.3 : 0) : 0;
    ruffs += trump ? 0 : std::array{1.5, 0.9, 0.35, 0.0}[std::min(length, 3)];
  }
  return tricks + std::min(ruffs, 0.6 * std::min(trumps, 3));
}

// A nil fails on a high trump, or on a suit with no low cards to get under the lead.
bool could_lose_every_trick(CardSet hand) {
  for (const Suit suit : {Suit::kClubs, Suit::kDiamonds, Suit::kHearts, Suit::kSpades}) {
    CardSet cards = hand & cards_in_suit(suit);
    for (const int highest_safe : {6, 9, suit == Suit::kSpades ? 10 : 12}) {
      if (cards.empty()) break;
      if (ace_high(weakest(cards).rank()) > highest_safe) return false;
      cards.erase(weakest(cards));
    }
  }
  return (hand & kTrumps).size() <= 3;
}

// Whether no unseen card of its suit is higher.
bool is_master(Card card, const View& view) {
  const CardSet unseen = cards_in_suit(card.suit()) - view.played() - view.hand();
  return unseen.empty() || beats(card, strongest(unseen));
}

Card play_to_lose(CardSet legal, const View& view) {
  if (view.trick().empty()) return weakest(legal);
  const CardSet losers = those_of(legal, [&](Card card) { return !beats(card, view.best_card()); });
  if (!losers.empty()) return strongest(losers);
  return view.trick().size() == kPlayers - 1 ? strongest(legal) : weakest(legal);
}

Card play_to_win(CardSet legal, const View& view) {
  const CardSet masters = those_of(legal, [&](Card card) { return is_master(card, view); });
  if (view.trick().empty()) return weakest(masters.empty() ? legal : masters);
  const bool last = view.trick().size() == kPlayers - 1;
  const bool partner_has_it =
      view.winning() == partner_of(view.seat()) && (last || is_master(view.best_card(), view));
  const CardSet winners = those_of(legal, [&](Card card) { return beats(card, view.best_card()); });
  if (partner_has_it || winners.empty()) return weakest(legal);
  const bool ruffs = winners.front().suit() != view.trick().front().suit();
  if (last || ruffs) return weakest(winners);
  return (winners & masters).empty() ? strongest(winners) : weakest(winners & masters);
}

Card play_to_cover(CardSet legal, const View& view) {
  if (view.trick().empty()) return strongest((legal - kTrumps).empty() ? legal : legal - kTrumps);
  const CardSet winners = those_of(legal, [&](Card card) { return beats(card, view.best_card()); });
  if (winners.empty()) return weakest(legal);
  if (view.trick().size() < 2) return strongest(winners);  // The partner has yet to play.
  return view.winning() == partner_of(view.seat()) ? weakest(winners) : play_to_win(legal, view);
}

Card choose_card(CardSet legal, const View& view) {
  const Seat own = view.seat();
  const Seat partner = partner_of(own);
  const auto keeps_nil = [&](Seat seat) { return view.bid(seat) == kNil && view.tricks(seat) == 0; };
  if (keeps_nil(own)) return play_to_lose(legal, view);
  if (keeps_nil(partner)) return play_to_cover(legal, view);
  const int contract = view.bid(own).value_or(0) + view.bid(partner).value_or(0);
  const bool needs_tricks = view.tricks_for_contract() < contract;
  const bool wants_trick = needs_tricks ? view.helps_contract(own) : view.rules().bag_penalty == 0;
  return wants_trick ? play_to_win(legal, view) : play_to_lose(legal, view);
}

}  // namespace

void Steady::declare(Options& options) {
  options.add("optimism", optimism, {-kTricks, kTricks},
              "tricks that it adds to its estimate before it bids");
  options.add("nil_below", nil_below, {0, kTricks},
              "it bids nil on a safe hand that is worth fewer tricks than this");
}

Action Steady::decide(const View& view, const Question& question) const {
  if (question.is<Play>()) return play(choose_card(playable(question), view));
  const double tricks = likely_tricks(view.hand());
  const std::optional<int> partners = view.bid(partner_of(view.seat()));
  if (tricks < nil_below && partners != kNil && could_lose_every_trick(view.hand())) return bid(kNil);
  const int most = std::max(1, kTricks - partners.value_or(0));
  return bid(std::clamp(static_cast<int>(std::lround(tricks + optimism)), 1, most));
}

}  // namespace croupier::spades
