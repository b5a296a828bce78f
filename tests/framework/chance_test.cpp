#include <map>
#include <set>

#include <gmock/gmock.h>

#include "croupier/framework/card.h"
#include "croupier/framework/reaction.h"
#include "croupier/framework/stock.h"

namespace croupier {
namespace {

using namespace std::chrono_literals;

TEST(DealKey, EverySeedMatchDealPurposeAndSeatHasItsOwnStream) {
  std::set<std::uint64_t> firsts;
  for (const DealKey& key : {DealKey(1, 1, 1), DealKey(2, 1, 1), DealKey(1, 2, 1), DealKey(1, 1, 2)}) {
    for (const Stream purpose : {Stream::kDeck, Stream::kChance, Stream::kStrategy, Stream::kReaction}) {
      for (const Seat seat : SeatSet::first(kMaxSeats)) firsts.insert(key.stream(purpose, seat)());
    }
  }
  EXPECT_EQ(firsts.size(), 4 * 4 * kMaxSeats);
  EXPECT_EQ(DealKey(1, 2, 3).stream(Stream::kDeck)(), DealKey(1, 2, 3).stream(Stream::kDeck)());
}

TEST(Random, ShufflesEvenly) {
  Random random(1);
  std::map<std::string, int> orders;
  for (int i = 0; i < 24'000; ++i) {
    std::string letters = "abcd";
    random.shuffle(letters);
    ++orders[letters];
  }
  EXPECT_EQ(orders.size(), 24);
  for (const auto& [order, count] : orders) EXPECT_NEAR(count, 1000, 4 * 31) << order;
}

TEST(SmallSet, IndexesAndGoesRound) {
  const CardSet cards{Card(1), Card(5), Card(9), Card(20), Card(33), Card(51)};
  std::vector<int> indexed(6);
  for (int i = 0; i < 6; ++i) indexed[i] = cards[i].index();
  EXPECT_EQ(cards.size(), 6);
  EXPECT_THAT(indexed, testing::ElementsAre(1, 5, 9, 20, 33, 51));
  EXPECT_EQ(cards.after(Card(5)), Card(9));
  EXPECT_EQ(cards.after(Card(51)), Card(1));
}

TEST(Stock, DealsTheStackedCardsFirstAndThenEachOtherCardOnce) {
  const std::vector<Card> stacked{Card(7), Card(51), Card(0)};
  Stock<Card, kDeckSize> stock(kStandardDeck, stacked);
  Random random(1);
  CardSet drawn;
  EXPECT_EQ(stock.draw(random), stacked[0]);
  stock.put_back(stacked[0]);
  for (const Card card : {stacked[1], stacked[2]}) {
    EXPECT_EQ(stock.draw(random), card);
    drawn.insert(card);
  }
  while (!stock.empty()) drawn.insert(stock.draw(random));
  EXPECT_EQ(drawn.size(), kDeckSize);
}

TEST(Reaction, LognormalMeetsTheReferenceChances) {
  const Reaction reaction(Reaction::Model::kLognormal, 250ms, 50ms);
  EXPECT_NEAR(reaction.chance_within(200ms), 0.1520, 5e-5);
  EXPECT_NEAR(reaction.chance_within(300ms), 0.8461, 5e-5);
}

TEST(Reaction, EachModelDrawsTheMeanSpreadAndShapeThatItStates) {
  constexpr int kDraws = 100'000;
  for (const Reaction& reaction :
       {Reaction(Reaction::Model::kLognormal, 250ms, 50ms), Reaction(Reaction::Model::kGamma, 250ms, 50ms),
        Reaction(Reaction::Model::kExGaussian, 250ms, 50ms, 40ms)}) {
    SCOPED_TRACE(reaction.to_value().show());
    Random random(1);
    double sum = 0;
    double squares = 0;
    double quick = 0;
    for (int i = 0; i < kDraws; ++i) {
      const Duration time = reaction.draw(random);
      sum += to_seconds(time);
      squares += std::pow(to_seconds(time) - 0.25, 2);
      quick += time <= 220ms ? 1 : 0;
    }
    EXPECT_NEAR(sum / kDraws, 0.25, 4 * 0.05 / std::sqrt(kDraws));
    EXPECT_NEAR(std::sqrt(squares / kDraws), 0.05, 0.001);
    EXPECT_NEAR(quick / kDraws, reaction.chance_within(220ms), 4 * 0.5 / std::sqrt(kDraws));
  }
}

TEST(Reaction, ATimeAloneIsFixed) {
  Random random(1);
  EXPECT_EQ(Reaction::parse("200ms").draw(random), 200ms);
}

}  // namespace
}  // namespace croupier
