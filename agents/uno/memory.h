// What an UNO player can work out about the other hands from watching the play.
#pragma once

#include <array>
#include <optional>

#include "croupier/framework/trace.h"
#include "croupier/games/uno/uno.h"

namespace croupier::uno {

// The cards that may be played on this card and color, if a wild draw four always may.
constexpr CardSet fitting_on(Card top, Color color) {
  return cards_of(color) | cards_of(top.face()) | cards_of(kNoColor);
}

// The cards that a seat cannot see: those in the stock and in the other hands.
class Unseen {
 public:
  explicit Unseen(const View& view);

  // Counts every copy.
  int count(CardSet cards) const {
    int copies = (cards.contains(kWild) ? wilds_ : 0) + (cards.contains(kWildFour) ? wild_fours_ : 0);
    for (int i = 0; i < most_copies_; ++i) copies += (cards & more_than_[i]).size();
    return copies;
  }

 private:
  int most_copies_;  // Of a colored card.
  // Entry i holds the colored cards of which more than i copies are unseen.
  std::array<CardSet, std::size_t{2} * kMostDecks> more_than_;
  int wilds_ = 0;
  int wild_fours_ = 0;
};

class Memory {
 public:
  void observe(const TraceEntry& entry);

  // The chance that a seat holding `size` cards has none of `cards`.
  double chance_lacks(Seat seat, int size, CardSet cards, const Unseen& unseen) const;

  // The color that the seat named last, until it shows that it has no more of it.
  std::optional<Color> favorite(Seat seat) const { return seats_[seat].favorite; }

 private:
  // For each card of a hand, oldest first: what it can still be.
  // A seat that draws has shown that it could not play.
  struct Suspects {
    std::array<CardSet, 16> cards{};
    int size = 0;
    std::optional<Color> favorite;

    void add(CardSet possible);
    void rule_out(CardSet impossible);
    void remove(Card played);
  };

  void note_play(Seat seat, Card card);
  CardSet fitting() const { return fitting_on(top_, color_); }

  PerSeat<Suspects> seats_;
  Card top_;
  Color color_;
  std::optional<Seat> just_drew_;
};

}  // namespace croupier::uno
