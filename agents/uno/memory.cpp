#include "croupier/agents/uno/memory.h"

#include <algorithm>

namespace croupier::uno {

Unseen::Unseen(const View& view) : most_copies_(2 * view.rules().decks) {
  const Rules& rules = view.rules();
  const auto left = [&](Card card) {
    return rules.copies(card) - view.hand().count(card) - view.discards().count(card) -
           (card == view.top() ? 1 : 0);
  };
  const CardSet colored = kAllCards - cards_of(kNoColor);
  for (int i = 0; i < most_copies_; ++i)
    more_than_[i] = i < rules.decks ? colored : colored - cards_of(Face::kZero);
  for (const Card card :
       view.hand().kinds() | view.discards().kinds() | CardSet{view.top()} | rules.without) {
    const int copies = left(card);
    for (int i = 0; i < most_copies_; ++i) more_than_[i].erase_if(copies <= i, card);
  }
  wilds_ = left(kWild);
  wild_fours_ = left(kWildFour);
}

void Memory::Suspects::add(CardSet possible) {
  if (size < std::ssize(cards)) cards[size++] = possible;
}

void Memory::Suspects::rule_out(CardSet impossible) {
  for (int i = 0; i < size; ++i) cards[i] = cards[i] - impossible;
  if (favorite && (cards_of(*favorite) - impossible).empty()) favorite.reset();
}

void Memory::Suspects::remove(Card played) {
  auto* const end = cards.begin() + size;
  auto* const suspect =
      std::find_if(cards.begin(), end, [&](CardSet possible) { return possible.contains(played); });
  if (suspect == end) {  // It was not playing as assumed, so nothing is known after all.
    std::fill(cards.begin(), end, kAllCards);
  } else {
    std::copy(suspect + 1, end, suspect);
  }
  size = std::max(0, size - 1);
}

void Memory::note_play(Seat seat, Card card) {
  Suspects& suspects = seats_[seat];
  if (just_drew_ == seat && suspects.size > 0) {
    --suspects.size;
  } else {
    if (card.is_wild()) suspects.rule_out(fitting() - cards_of(kNoColor));  // Most players hoard their wilds.
    suspects.remove(card);
  }
  top_ = card;
  color_ = card.color();
}

void Memory::observe(const TraceEntry& entry) {
  if (entry.event == "gets") return;
  if (entry.event == "draws") {
    const bool stuck = entry.get<bool>("penalty") == false;
    if (stuck) seats_[*entry.seat].rule_out(fitting());
    seats_[*entry.seat].add(stuck ? kAllCards - fitting() : kAllCards);
    just_drew_ = stuck ? entry.seat : std::nullopt;
    return;
  }
  if (entry.event == "plays") {
    note_play(*entry.seat, *entry.get<Card>("card"));
  } else if (entry.event == "names") {
    seats_[*entry.seat].favorite = color_ = *entry.get<Color>("color");
  } else if (entry.event == "is dealt") {
    Suspects unknown;
    for (int dealt = entry.get<Hand>("hand")->size(); dealt > 0; --dealt) unknown.add(kAllCards);
    for (const Seat seat : SeatSet::first(kMaxSeats)) seats_[seat] = unknown;
  } else if (entry.event == "turns up") {
    top_ = *entry.get<Card>("card");
    color_ = top_.color();
  } else if (entry.event == "swaps hands" || entry.event == "passes all hands on") {
    seats_ = {};
  }
  just_drew_.reset();
}

double Memory::chance_lacks(Seat seat, int size, CardSet cards, const Unseen& unseen) const {
  const Suspects& suspects = seats_[seat];
  double chance = 1;
  double misses = 1;
  CardSet last;
  for (int i = 0; i < size; ++i) {
    const CardSet possible = i < suspects.size ? suspects.cards[i] : kAllCards;
    if (possible != std::exchange(last, possible))
      misses = unseen.count(possible - cards) / std::max(1.0, 1.0 * unseen.count(possible));
    chance *= misses;
  }
  return chance;
}

}  // namespace croupier::uno
