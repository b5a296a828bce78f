#include "croupier/agents/video_poker/simple.h"

#include "croupier/games/video_poker/draw_table.h"

namespace croupier::video_poker {
namespace {

bool all_from(Rank lowest, CardSet cards) { return (cards - cards_from(lowest)).empty(); }
bool all_matched(CardSet cards) { return matched(cards) == cards; }
bool high(CardSet cards) { return all_from(Rank::kJack, cards); }
bool royal(CardSet cards) { return is_suited(cards) && all_from(Rank::kTen, cards); }
bool has_ace(CardSet cards) { return !(cards & cards_from(Rank::kAce)).empty(); }

// From the lowest rank to the highest, with the ace low.
int span(CardSet cards) { return ace_low(cards[cards.size() - 1].rank()) - ace_low(cards.front().rank()); }

bool to_straight_flush(CardSet cards) { return is_suited(cards) && span(cards) < kHandSize; }
bool open_ended(CardSet cards) { return matched(cards).empty() && span(cards) == 3 && !has_ace(cards); }
bool of_one_rank(CardSet cards) { return span(cards) == 0; }
Kind kind(CardSet cards) { return classify(cards, Rank::kJack); }

struct Line {
  int cards;
  bool (*fits)(CardSet);
};

constexpr std::array<Line, 19> kList{{
    {5, [](CardSet c) { return kind(c) >= Kind::kFourOfAKind; }},
    {4, royal},
    {5, [](CardSet c) { return kind(c) >= Kind::kStraight; }},
    {3, of_one_rank},
    {4, to_straight_flush},
    {4, all_matched},  // Two pair.
    {2, [](CardSet c) { return of_one_rank(c) && high(c); }},
    {3, royal},
    {4, is_suited},
    {2, of_one_rank},
    {4, open_ended},
    {2, [](CardSet c) { return is_suited(c) && high(c); }},
    {4, high},  // Jack to ace.
    {3, to_straight_flush},
    {3, [](CardSet c) { return high(c) && !has_ace(c); }},
    {2, [](CardSet c) { return high(c) && !has_ace(c); }},
    {2, high},
    {2, [](CardSet c) { return royal(c) && !has_ace(c); }},  // A ten with a picture card of its suit.
    {1, high},
}};

constexpr auto kHoldsBySize = [] {
  std::array<ActionSet, kHandSize + 1> holds{};
  for (int hold = 0; hold < kHolds; ++hold) holds[size_of(hold)].insert(Action(hold));
  return holds;
}();

}  // namespace

Action Simple::decide(const View& view, const Question& question) const {
  if (question.is<Bet>()) return kBet;
  const CardSet hand = view.hand().set();
  std::array<CardSet, kHolds> subsets;
  for (int hold = 0; hold < kHolds; ++hold) subsets[hold] = cards_in(hold, hand);
  for (const auto& [size, fits] : kList) {
    for (const Action hold : kHoldsBySize[size]) {
      if (fits(subsets[hold.index()])) return view.hold(subsets[hold.index()]);
    }
  }
  return view.hold({});  // Nothing on the list: draw five.
}

}  // namespace croupier::video_poker
