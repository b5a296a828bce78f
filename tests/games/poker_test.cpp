#include <gmock/gmock.h>

#include "croupier/games/poker/equity.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier::test {
namespace {

using poker::Cards;

poker::Strength strength_of(const std::string& names) {
  Cards cards;
  for (const Card card : parse_cards(parse_yaml("", "[" + names + "]"), Suits::kMatter)) cards = cards + card;
  return cards.strength();
}

// Calls `visit` with `held` plus each choice of `count` of the cards.
template <class Visit>
void for_each_choice(CardSet cards, int count, Cards held, Visit&& visit) {
  if (count == 0) return visit(held);
  for (const Card card : cards) {
    cards.erase(card);
    for_each_choice(cards, count - 1, held + card, visit);
  }
}

TEST(PokerReference, CountsEachKindOfSevenCardHand) {
  std::array<int, poker::kKinds> counts{};
  for_each_choice(CardSet::first(kDeckSize), 7, {},
                  [&](Cards hand) { ++counts[static_cast<int>(hand.strength().kind())]; });
  EXPECT_THAT(counts, testing::ElementsAre(23'294'460, 0, 58'627'800, 31'433'400, 6'461'620, 6'180'020,
                                           4'047'644, 3'473'184, 224'848, 41'584 - 4324, 4324));
}

TEST(PokerReference, AcesAgainstKings) {
  std::array<std::int64_t, 3> wins_ties_losses{};
  const CardSet aces{Card(Rank::kAce, Suit::kClubs), Card(Rank::kAce, Suit::kHearts)};
  for (int high = 1; high < kSuits; ++high) {
    for (int low = 0; low < high; ++low) {
      const CardSet kings{Card(Rank::kKing, static_cast<Suit>(low)),
                          Card(Rank::kKing, static_cast<Suit>(high))};
      for_each_choice(CardSet::first(kDeckSize) - aces - kings, 5, {}, [&](Cards board) {
        const auto order =
            (board + aces[0] + aces[1]).strength() <=> (board + kings[0] + kings[1]).strength();
        wins_ties_losses[std::is_gt(order)   ? 0
                         : std::is_eq(order) ? 1
                                             : 2] += 6;  // Each of the six pairs of aces is alike.
      });
    }
  }
  EXPECT_THAT(wins_ties_losses, testing::ElementsAre(50'371'344, 285'228, 10'986'372));
}

TEST(Poker, OnlyTheBestFiveCardsCount) {
  EXPECT_EQ(strength_of("AS, AH, KD, QC, JS, 3H, 2D"), strength_of("AS, AH, KD, QC, JS, 9H, 8D"));
  EXPECT_GT(strength_of("AS, AH, KD, KC, QS, QH, 2D"), strength_of("AS, AH, KD, KC, JS, JH, TD"));
  EXPECT_LT(strength_of("AS, 2H, 3D, 4C, 5S, KH, KD"), strength_of("6S, 2H, 3D, 4C, 5S, KH, QD"));
  EXPECT_GT(strength_of("9S, 9H, 9D, 8C, 8S, 8H, 2D"), strength_of("9S, 9H, 9D, 7C, 7S, AH, KD"));
  EXPECT_EQ(strength_of("AS, QS, 9S, 7S, 5S, 3S, 2D"), strength_of("AS, QS, 9S, 7S, 5S, 4S, KD"));
}

TEST(Poker, TheBestOfSevenOrSixCardsIsTheBestWithOneLeftOut) {
  Random random(1);
  std::array deck = kStandardDeck;
  for (int deal = 0; deal < 20'000; ++deal) {
    random.shuffle(deck);
    const std::span<Card> cards = std::span(deck).first(6 + deal % 2);
    poker::Strength best(0);
    for (std::size_t turn = 0; turn < cards.size(); ++turn) {
      std::ranges::rotate(cards, cards.begin() + 1);
      best = std::max(best, poker::best_hand(cards.subspan(1)));
    }
    ASSERT_EQ(poker::best_hand(cards), best) << deal;
  }
}

}  // namespace
}  // namespace croupier::test
