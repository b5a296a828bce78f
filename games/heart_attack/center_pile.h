// The face-up pile, which knows what would match it.
#pragma once

#include "croupier/framework/pile.h"
#include "croupier/games/heart_attack/rules.h"

namespace croupier::heart_attack {

class CenterPile {
 public:
  explicit CenterPile(Match rule) : rule_(rule) { clear(); }

  const Pile& cards() const { return cards_; }
  bool shows_match() const { return shows_match_; }

  // The share of the cards outside the pile that would match if flipped next.
  double match_chance() const {
    return static_cast<double>((matching_ - held_).size()) / (kDeckSize - cards_.size());
  }

  void add(Card card) {
    shows_match_ = matching_.contains(card);
    cards_.add(card);
    held_.insert(card);
    if (rule_ == Match::kAny) matching_ = matching_ | all_of(card.rank());
    if (rule_ == Match::kTop) matching_ = all_of(card.rank());
    if (rule_ == Match::kCount) matching_ = all_of(static_cast<Rank>(cards_.size() % kRanks + 1));
  }

  void clear() {
    cards_.clear();
    held_ = matching_ = {};
    shows_match_ = false;
    if (rule_ == Match::kCount) matching_ = all_of(Rank::kAce);
    if (rule_ == Match::kJack) matching_ = all_of(Rank::kJack);
  }

 private:
  static CardSet all_of(Rank rank) {
    return CardSet::from_bits(std::uint64_t{0xF} << Card(rank, Suit{}).index());
  }

  Match rule_;
  bool shows_match_ = false;
  Pile cards_;
  CardSet held_;
  CardSet matching_;
};

}  // namespace croupier::heart_attack
