#include "croupier/agents/uno/memory.h"

#include <algorithm>

namespace croupier::uno {

Unseen::Unseen(const View& view)
    : once_(kAllCards),
      twice_(kAllCards - (view.rules().decks == 1 ? cards_of(Face::kZero) : CardSet())),
      more_wilds_(4) {
  for (const Card card :
       view.hand().kinds() | view.discards().kinds() | CardSet{view.top()} | view.rules().without) {
    const int left = view.rules().copies(card) - view.hand().count(card) - view.discards().count(card) -
                     (card == view.top() ? 1 : 0);
    once_.erase_if(left < 1, card);
    twice_.erase_if(left < 2, card);
    if (card.is_wild()) more_wilds_ -= 2 - std::max(0, left - 2);
  }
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
