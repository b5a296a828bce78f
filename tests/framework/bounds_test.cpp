// The public types report a plugin's mistakes, in release builds too.
#include <gtest/gtest.h>

#include "croupier/framework/pile.h"
#include "croupier/framework/question.h"
#include "croupier/framework/stock.h"
#include "croupier/framework/trace.h"

namespace croupier::test {
namespace {

TEST(Bounds, AnActionOrASeatOutOfRangeIsAnError) {
  for (const int index : {-1, 64, 100, 256}) EXPECT_THROW(Action{index}, std::logic_error) << index;
  EXPECT_THROW(ActionSet::first(64), std::logic_error);
  EXPECT_THROW(SeatSet{Seat(64)}, std::logic_error);
  EXPECT_THROW(SeatSet().front(), std::logic_error);
  EXPECT_THROW(ActionSet::first(2)[2], std::logic_error);
  EXPECT_THROW(PerSeat<int>()[Seat(kMaxSeats)], std::logic_error);
}

TEST(Bounds, APileCannotOverflowOrRunDry) {
  Pile pile;
  EXPECT_THROW(pile.take(), std::logic_error);
  EXPECT_THROW(pile.back(), std::logic_error);
  for (int added = 0; added < 64; ++added) pile.add(Card(0));
  EXPECT_THROW(pile.add(Card(0)), std::logic_error);
  EXPECT_THROW(pile[64], std::logic_error);
}

TEST(Bounds, AStockCannotOverflowOrRunDry) {
  Random random;
  const std::array cards{Card(0)};
  Stock stock(cards);
  EXPECT_THROW(stock.put_back(Card(1)), std::logic_error);
  stock.draw(random);
  EXPECT_THROW(stock.draw(random), std::logic_error);
  EXPECT_THROW((Stock<Card, 1>(cards, std::array{Card(1)})), std::logic_error);
}

TEST(Bounds, ADetailCannotBeReadAsAnotherType) {
  const TraceEntry entry({}, {}, "bets", Seat{}, with("chips", 2), with("card", Card(3)));
  EXPECT_EQ(entry.get<int>("chips"), 2);
  EXPECT_THROW(entry.get<float>("chips"), std::logic_error);
  EXPECT_THROW(entry.get<Seat>("card"), std::logic_error);
}

}  // namespace
}  // namespace croupier::test
