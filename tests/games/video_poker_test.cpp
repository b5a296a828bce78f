#include <gmock/gmock.h>

#include "croupier/games/video_poker/expectations.h"
#include "croupier/games/video_poker/shape.h"
#include "croupier/tests/support/scene.h"
#include "croupier/tests/support/tournament.h"
#include "croupier/tournaments/spec/yaml.h"

namespace croupier::test {
namespace {

using video_poker::Kind;

CardSet cards_named(const std::string& names) {
  CardSet cards;
  for (const Card card : parse_cards(parse_yaml("", "[" + names + "]"), Suits::kMatter)) cards.insert(card);
  return cards;
}

// The slow and obvious way.
Kind kind_by_counting(const video_poker::Hand& hand) {
  std::array<int, kRanks + 2> of_rank{};
  int same_suit = 0;
  for (const Card card : hand.cards) {
    ++of_rank[ace_high(card.rank())];
    same_suit += card.suit() == hand.cards[0].suit() ? 1 : 0;
  }
  int pairs_of_cards = 0;
  int run = of_rank[kRanks + 1] > 0 ? 1 : 0;
  int top_of_straight = 0;
  for (int rank = 2; rank <= kRanks + 1; ++rank) {
    pairs_of_cards += of_rank[rank] * (of_rank[rank] - 1) / 2;
    run = of_rank[rank] > 0 ? run + 1 : 0;
    if (run == 5) top_of_straight = rank;
  }
  if (same_suit == 5)
    return top_of_straight == 14 ? Kind::kRoyalFlush
           : top_of_straight > 0 ? Kind::kStraightFlush
                                 : Kind::kFlush;
  if (top_of_straight > 0) return Kind::kStraight;
  constexpr std::array kByPairs{Kind::kNothing,   Kind::kPair,    Kind::kTwoPair,    Kind::kThreeOfAKind,
                                Kind::kFullHouse, Kind::kNothing, Kind::kFourOfAKind};
  return kByPairs[pairs_of_cards];
}

TEST(VideoPoker, AllHandsAreClassifiedRight) {
  std::array<int, video_poker::kKinds> census{};
  int wrong = 0;
  video_poker::for_each_hand([&](const video_poker::Hand& hand) {
    const Kind kind = video_poker::classify(hand.set(), Rank::k2);
    ++census[static_cast<int>(kind)];
    wrong += kind == kind_by_counting(hand) ? 0 : 1;
  });
  EXPECT_EQ(wrong, 0);
  EXPECT_THAT(census,
              testing::ElementsAre(1'302'540, 0, 1'098'240, 123'552, 54'912, 10'200, 5108, 3744, 624, 36, 4));
}

TEST(VideoPoker, AnAceIsHighOrLowButStraightsDoNotWrap) {
  EXPECT_EQ(video_poker::classify(cards_named("AS, 2S, 3S, 4S, 5S"), Rank::kJack), Kind::kStraightFlush);
  EXPECT_EQ(video_poker::classify(cards_named("QS, KD, AH, 2C, 3C"), Rank::kJack), Kind::kNothing);
}

TEST(VideoPoker, TheBestHoldsMeetTheReferenceValues) {
  const auto expect_holds = [](const std::string& hand, const std::string& best, double worth,
                               const std::string& next, double next_worth) {
    auto holds = video_poker::Expectations::of({})->ranked(cards_named(hand));
    if (holds[0].chips == holds[1].chips)
      holds.erase(holds.begin() + (holds[0].cards == cards_named(best) ? 1 : 0));
    EXPECT_EQ(holds[0].cards, cards_named(best)) << hand;
    EXPECT_NEAR(holds[0].chips, worth, 5e-7);
    EXPECT_EQ(holds[1].cards, cards_named(next)) << hand;
    EXPECT_NEAR(holds[1].chips, next_worth, 5e-7);
  };
  expect_holds("AD, KD, QD, JD, 5D", "AD, KD, QD, JD", 18.425532, "AD, KD, QD, JD, 5D", 6);
  expect_holds("JC, JH, QH, KH, 4S", "JC, JH", 1.536540, "JH, QH, KH", 1.488437);
  expect_holds("TC, TD, JH, QS, KC", "TC, JH, QS, KC", 0.872340, "TC, TD", 0.823682);  // Either ten will do.
  expect_holds("KH, TH, 3H, 9C, 6S", "KH", 0.459765, "KH, TH", 0.458218);
}

TEST(VideoPoker, EveryShapeOfHandHasANumberOfItsOwn) {
  // A shape is spelled out as the ranks, and for each card the first one that has its suit.
  std::vector<std::uint64_t> spellings(video_poker::kShapes);
  int clashes = 0;
  video_poker::for_each_hand([&](const video_poker::Hand& hand) {
    std::uint64_t spelling = 1;
    for (const Card card : hand.cards) {
      const auto first = std::ranges::find(hand.cards, card.suit(), &Card::suit) - hand.cards.begin();
      spelling = spelling << 8 | static_cast<int>(card.rank()) << 4 | first;
    }
    const std::uint64_t earlier = std::exchange(spellings.at(video_poker::shape_of(hand.set())), spelling);
    clashes += earlier != 0 && earlier != spelling ? 1 : 0;
  });
  EXPECT_EQ(clashes, 0);
}

TEST(VideoPoker, AHoldThatIsRememberedFromAnotherHandIsStillTheBest) {
  const video_poker::Expectations expectations({});
  Random random(1);
  for (int i = 0; i < 20'000; ++i) {  // Among so many hands, shapes come up again and again.
    CardSet hand;
    while (hand.size() < video_poker::kHandSize) hand.insert(Card(random.below(kDeckSize)));
    ASSERT_EQ(expectations.best(hand), expectations.ranked(hand).front().cards) << hand.bits();
  }
}

double exact(const std::string& agent, const char* figure, const std::string& rules = "") {
  const Spec spec = spec_of("{game: video_poker, agents: [" + agent + "], rules: {" + rules + "}}");
  const Variant& variant = spec.variants[0];
  const Value solved = variant.game->solve({.agent = variant.entrants[0].strategy.make(*variant.game).get()});
  return std::get<double>(solved.find(figure)->data());
}

TEST(VideoPoker, ExactReturnsMeetTheReferenceValues) {
  EXPECT_NEAR(exact("optimal", "return"), 0.9954390437, 5e-11);
  EXPECT_NEAR(exact("optimal", "variance"), 19.514676, 5e-7);
  EXPECT_NEAR(exact("keep_made", "return"), 0.8699563142, 5e-11);
  EXPECT_NEAR(exact("stand_pat", "return"), 0.3368670545, 5e-11);
  EXPECT_NEAR(exact("random", "return"), 0.3368670545, 5e-11);
  EXPECT_NEAR(exact("optimal", "return", "paytable: 8/5"), 0.97298434, 5e-9);
  EXPECT_GE(exact("simple", "return"), 0.994);
}

TEST(VideoPoker, SimulatedReturnsAgreeWithTheExactOnes) {
  const std::string rules = "paytable: {royal_flush: 50, pair: 0.75}, min_pair: 7";
  const VariantResult result =
      play("{game: video_poker, games: 3000, agents: [optimal, simple], rules: {hands: 100, bet: 5, " +
           rules + "}}");
  for (const Standing& standing : result.standings) {
    expect_reference(metric_of(standing.metrics, "return").mean, exact(standing.agent, "return", rules), 0);
  }
}

TEST(VideoPoker, ReplacementsComeFromTheTopOfEachSeatsOwnDeck) {
  Scene scene("video_poker", "deck: [AS, 2D, QS, 3C, TS, KS, JS, 4D, 4C, 4H], bet: 5");
  EXPECT_EQ(scene.sees(2, "hand"), "[AS, 2D, QS, 3C, TS]");
  scene.act(1, "hold 1 3 5").act(2, "hold none");
  EXPECT_THAT(scene.winners(), testing::ElementsAre(1));
  EXPECT_EQ(scene.sees(1, "net"), "3995");
  EXPECT_EQ(scene.measured("return", 2), 3);
  EXPECT_EQ(scene.measured("royal_flush", 1), 1);
}

TEST(VideoPoker, OnlyPairsFromMinPairUpPay) {
  const auto net = [](const std::string& rules) {
    return Scene("video_poker", rules, 1).play({"hold 1 2 3 4 5"}).sees(1, "net");
  };
  EXPECT_EQ(net("deck: [TS, TD, 2C, 5H, 9S]"), "-1");
  EXPECT_EQ(net("deck: [AS, AD, 2C, 5H, 9S], paytable: {pair: 1.25}"), "0.25");
  EXPECT_EQ(net("deck: [2S, 2D, KC, 5H, 9S], min_pair: 2"), "0");
}

TEST(VideoPoker, ASeatThatCannotCoverTheBetStops) {
  Scene scene("video_poker", "deck: [2S, 4D, 6C, 8H, TS], hands: 10, bet: 3, chips: 5", 1);
  EXPECT_EQ(scene.play({"hold 1 2 3 4 5"}).measured("hands_played", 1), 1);
  EXPECT_EQ(scene.measured("ruined", 1), 1);
  EXPECT_THAT(refusal_of("{game: video_poker, agents: [random], rules: {bet: 3, chips: 2}}"),
              testing::HasSubstr("do not cover the bet"));
}

TEST(VideoPoker, SeatsGetTheSameCardsWhateverTheirPaceAndNeedNoRotation) {
  const VariantResult result = play(
      "{game: video_poker, games: 101, rules: {hands: 20}, agents: [keep_made, {name: B, type: keep_made, "
      "reaction: 1s}]}");
  EXPECT_EQ(result.games, 101);
  EXPECT_EQ(result.pairs[0].ties, 101);
}

}  // namespace
}  // namespace croupier::test
