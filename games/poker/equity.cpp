#include "croupier/games/poker/equity.h"

#include <string>

#include "croupier/framework/error.h"
#include "croupier/framework/stock.h"

namespace croupier::poker {
namespace {

constexpr int kFullBoard = 5;
constexpr Range<int> kRivals{1, (kDeckSize - kFullBoard) / 2 - 1};

void check_count(std::int64_t count, Range<int> allowed, const char* what) {
  if (allowed.min <= count && count <= allowed.max) return;
  const std::string least = allowed.min < allowed.max ? "from " + std::to_string(allowed.min) + " to " : "";
  throw InputError("", "there must be " + least + std::to_string(allowed.max) + " " + what + ", not " +
                           std::to_string(count));
}

Cards take(std::span<const Card> cards, Range<int> allowed, const char* what, CardSet& unseen) {
  check_count(std::ssize(cards), allowed, what);
  Cards taken;
  for (const Card card : cards) {
    if (!unseen.contains(card)) throw InputError("", "the card " + card.name() + " is given twice");
    unseen.erase(card);
    taken = taken + card;
  }
  return taken;
}

Cards take_hand(std::span<const Card> cards, CardSet& unseen) {
  return take(cards, {2, 2}, "cards in a hand", unseen);
}

Cards take_board(std::span<const Card> cards, CardSet& unseen) {
  return take(cards, {0, kFullBoard}, "cards on the board", unseen);
}

// `next_rival()` gives each rival's two cards. It is not called again once one of them has won.
template <class NextRival>
double share_of_pot(Cards hand, Cards board, int rivals, NextRival next_rival) {
  const Strength own = (board + hand).strength();
  int tied = 1;
  for (; rivals > 0; --rivals) {
    const Strength rival = (board + next_rival()).strength();
    if (rival > own) return 0;
    tied += rival == own ? 1 : 0;
  }
  return 1.0 / tied;
}

// Calls `visit` with `board` plus each choice of that many of the cards.
template <class Visit>
void for_each_board(Cards board, int missing, CardSet cards, Visit& visit) {
  if (missing == 0) return visit(board);
  for (const Card card : cards) {
    cards.erase(card);
    missing == 1 ? visit(board + card) : for_each_board(board + card, missing - 1, cards, visit);
  }
}

}  // namespace

Strength best_hand(std::span<const Card> cards) {
  CardSet unseen = CardSet::first(kDeckSize);
  const Cards all = take(cards, {1, 7}, "cards", unseen);
  return cards.size() == 7 ? all.strength<2>() : cards.size() == 6 ? all.strength<1>() : all.strength<0>();
}

double equity(std::span<const Card> hand, std::span<const Card> board,
              std::span<const std::vector<Card>> rivals) {
  check_count(std::ssize(rivals), kRivals, "rivals");
  CardSet unseen = CardSet::first(kDeckSize);
  const Cards own = take_hand(hand, unseen);
  const Cards face_up = take_board(board, unseen);
  std::vector<Cards> others;
  others.reserve(rivals.size());
  for (const std::vector<Card>& rival : rivals) others.push_back(take_hand(rival, unseen));
  double shares = 0;
  double boards = 0;
  const auto show_down = [&](Cards full) {
    shares += share_of_pot(own, full, static_cast<int>(others.size()),
                           [next = others.begin()]() mutable { return *next++; });
    ++boards;
  };
  for_each_board(face_up, kFullBoard - static_cast<int>(board.size()), unseen, show_down);
  return shares / boards;
}

double equity(std::span<const Card> hand, std::span<const Card> board, int rivals, int samples,
              Random& random) {
  check_count(rivals, kRivals, "rivals");
  if (samples < 1) throw InputError("", "there must be at least one sample");
  CardSet unseen = CardSet::first(kDeckSize);
  const Cards own = take_hand(hand, unseen);
  const Cards face_up = take_board(board, unseen);
  Stock<Card, kDeckSize> all_unseen;
  for (const Card card : unseen) all_unseen.put_back(card);
  double shares = 0;
  for (int sample = 0; sample < samples; ++sample) {
    Stock<Card, kDeckSize> stock = all_unseen;
    Cards full = face_up;
    for (auto size = board.size(); size < kFullBoard; ++size) full = full + stock.draw(random);
    shares += share_of_pot(own, full, rivals, [&] {
      const Cards first = Cards() + stock.draw(random);
      return first + stock.draw(random);
    });
  }
  return shares / samples;
}

}  // namespace croupier::poker
