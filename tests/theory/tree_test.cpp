// With a tape for chance, every way in which a game can go is listed once.
#include "croupier/theory/tree.h"

#include <set>

#include <gmock/gmock.h>

#include "croupier/tests/support/tournament.h"
#include "croupier/theory/response.h"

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
  EXPECT_THROW(table->start(DealKey(impossible)), std::domain_error);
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

TEST(Tape, ListsAWeightedDrawAndSkipsWhatHasNoWeight) {
  Tape tape;
  std::map<int, double> chances;
  do {
    const int drawn = DealKey(tape).stream(Stream::kDeck).weighted(5, [](int i) { return i % 2 * i * 1.5; });
    chances[drawn] += tape.probability();
  } while (tape.next());
  EXPECT_THAT(chances, testing::ElementsAre(testing::Pair(1, 0.25), testing::Pair(3, 0.75)));
}

// If both seats choose evenly, their shares of the win add up to the probability of all the games together.
double probability_of(const theory::Tree& tree) {
  theory::Profile even;
  for (const theory::SeatTree& seat : tree.seats)
    theory::normalize(seat, even.emplace_back(seat.choices.size()));
  const std::vector<theory::Response> responses = theory::responses_to(tree, even);
  return responses.at(0).value + responses.at(1).value;
}

TEST(Tree, KuhnPokerHasThirtyGamesAndTwelveInformationSets) {
  const Spec spec = kuhn();
  const theory::Tree tree = theory::build_tree({spec.variants.front().game.get()}, Measure::kWinRate);
  EXPECT_EQ(tree.games(), 30);
  EXPECT_NEAR(probability_of(tree), 1, 1e-12);
  EXPECT_EQ(tree.information_sets(), 12);
}

// Its views are empty and it announces nothing, so each seat has one situation.
TEST(Tree, ChanceAfterTheAnswersIsListedToo) {
  const Spec spec = spec_of("{game: coin, rules: {contested: 0}, agents: [random]}");
  const theory::Tree tree = theory::build_tree({spec.variants.front().game.get()}, Measure::kWinRate);
  EXPECT_EQ(tree.games(), 60 * 60 * 10);
  EXPECT_NEAR(probability_of(tree), 1, 1e-9);
  EXPECT_EQ(tree.information_sets(), 2);
}

}  // namespace
}  // namespace croupier::test
