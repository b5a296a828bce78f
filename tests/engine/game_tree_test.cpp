// With a tape for chance, every way in which a game can go is listed once.
#include "croupier/engine/game_tree.h"

#include <set>

#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

Spec kuhn() {
  return spec_of("{plugins: ['" CROUPIER_PLUGINS "/libkuhn.so'], game: kuhn, agents: [random]}");
}

TEST(Tape, ListsEachShuffleOnceAndWeighsAFlip) {
  Tape tape;
  std::map<std::array<int, 3>, double> chances;
  do {
    Random random = DealKey(tape).stream(Stream::kDeck);
    std::array cards{1, 2, 3};
    if (random.chance(0.25)) random.shuffle(cards);
    chances[cards] += tape.probability();
  } while (tape.next());
  ASSERT_EQ(chances.size(), 6);
  for (const auto& [cards, chance] : chances)
    EXPECT_DOUBLE_EQ(chance, (cards == std::array{1, 2, 3} ? 0.75 : 0) + 0.25 / 6);
}

TEST(Tape, DictatesADeal) {
  const Spec spec = kuhn();
  const std::unique_ptr<AnyTable> table = spec.variants.front().game->make_table();
  Tape tape({2, 0});
  table->start(DealKey(tape));
  EXPECT_EQ(table->view(Seat(0)).find("card")->text(), "KS");
  EXPECT_EQ(table->view(Seat(1)).find("card")->text(), "JS");
  Tape impossible({3});
  EXPECT_THROW(table->start(DealKey(impossible)), std::logic_error);
}

TEST(Tape, RefusesWhatCannotBeListedAndSaysWhy) {
  Tape tape;
  Random random = DealKey(tape).stream(Stream::kChance);
  const auto refused_as = [](const char* cause) {
    return testing::ThrowsMessage<std::domain_error>(testing::HasSubstr(cause));
  };
  EXPECT_THAT([&] { random(); }, refused_as("a raw number"));
  EXPECT_THAT([&] { random.uniform(); }, refused_as("a continuous number"));
  EXPECT_THAT([&] { random.normal(); }, refused_as("a continuous number"));
  EXPECT_THAT([&] { random.gamma(2); }, refused_as("a continuous number"));
  EXPECT_THAT([&] { random.poisson_gap(2); }, refused_as("a continuous number"));
}

TEST(GameTree, KuhnPokerHasThirtyGamesAndTwelveInformationSets) {
  const TreeSize size = measure_tree(*kuhn().variants.front().game);
  EXPECT_EQ(size.games, 30);
  EXPECT_NEAR(size.probability, 1, 1e-12);
  EXPECT_EQ(size.information_sets, 12);
}

TEST(GameTree, ASeatKnowsItsOwnCardAndNotItsRivals) {
  const Spec spec = kuhn();
  GameTree tree(*spec.variants.front().game);
  std::map<Knowledge, std::set<std::string>> cards;
  for (const GameTree::Node& deal : tree.deals())
    cards[deal.known[Seat(0)]].insert(deal.table->view(Seat(0)).find("card")->text());
  EXPECT_EQ(cards.size(), 3);
  for (const auto& [known, held] : cards) EXPECT_EQ(held.size(), 1);
}

// Its views are empty and it announces nothing, so each seat has one situation.
TEST(GameTree, ChanceAfterTheAnswersIsListedToo) {
  const TreeSize size =
      measure_tree(*spec_of("{game: coin, rules: {contested: 0}, agents: [random]}").variants.front().game);
  EXPECT_EQ(size.games, 60 * 60 * 10);
  EXPECT_NEAR(size.probability, 1, 1e-9);
  EXPECT_EQ(size.information_sets, 2);
}

}  // namespace
}  // namespace croupier::test
