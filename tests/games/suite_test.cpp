#include <gmock/gmock.h>

#include "croupier/framework/card.h"
#include "croupier/framework/game_suite.h"
#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

class EveryGameTest : public testing::TestWithParam<GameType> {};

TEST_P(EveryGameTest, PassesTheSuiteAtEverySeatCount) {
  for (int seats = GetParam().seats.min; seats <= GetParam().seats.max; ++seats) {
    const auto game = GetParam().configure({}, seats);
    for (int seed = 0; seed < 5; ++seed) ASSERT_EQ(find_fault(*game, seed), std::nullopt);
  }
}

TEST_P(EveryGameTest, PassesTheSuiteUnderRandomRules) {
  const auto [fewest, most] = GetParam().seats;
  Random random(1);
  int played = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Value rules = random_rules(GetParam(), random);
    const auto game = GetParam().configure(rules, fewest + random.below(most - fewest + 1));
    try {
      game->check();
    } catch (const RuleError&) {
      continue;
    }
    ASSERT_EQ(find_fault(*game, seed), std::nullopt);
    ++played;
  }
  EXPECT_GT(played, 50);
}

INSTANTIATE_TEST_SUITE_P(Registered, EveryGameTest, testing::ValuesIn(registry().games()),
                         [](const auto& game) { return game.param.name; });

// A game with a flaw to order, which shows that the suite's checks can fail.
struct Flawed {
  static constexpr std::string_view kName = "flawed";
  enum class Flaw : std::uint8_t { kNone, kLeak, kLoss, kScore, kSharedState };
  struct Rules {
    Flaw flaw = Flaw::kNone;
  };
  struct View {
    Value seen;
    Value fields() const { return seen; }
  };
  struct Tick {};
  using Event = std::variant<Tick>;

  Flawed(const Rules& rules, int /*seats*/) : flaw(rules.flaw) {}
  static GameInfo describe(const Rules& /*rules*/) { return {.score = {"", {0, 1000}}}; }
  void start(Table<Flawed>& table) { table.schedule(kTick, Tick{}); }
  void on(Tick, Table<Flawed>& table) {
    ++*shared_ticks;
    if (++ticks < 30) return start(table);
    table.finish({Seat{}});
  }
  View view(Seat /*seat*/) const { return {flaw == Flaw::kLeak ? Value(Card(1)) : Value()}; }
  int score(Seat /*seat*/) const {
    return flaw == Flaw::kScore ? -1 : flaw == Flaw::kSharedState ? *shared_ticks : 0;
  }
  Value cards() const { return flaw == Flaw::kLoss && ticks > 0 ? Value::List{} : Value::List{Card(1)}; }

  Flaw flaw;
  int ticks = 0;
  std::shared_ptr<int> shared_ticks = std::make_shared<int>();
};

TEST(GameSuite, FindsEachKindOfFlaw) {
  const auto fault = [](Flawed::Flaw flaw) {
    return find_fault(detail::GameOf<Flawed>({flaw}, 2), 1).value_or("none");
  };
  EXPECT_EQ(fault(Flawed::Flaw::kNone), "none");
  EXPECT_THAT(fault(Flawed::Flaw::kLeak), testing::HasSubstr("holds AD, which it was never shown"));
  EXPECT_THAT(fault(Flawed::Flaw::kLoss), testing::HasSubstr("cards were lost"));
  EXPECT_THAT(fault(Flawed::Flaw::kScore), testing::HasSubstr("outside the declared range"));
  EXPECT_THAT(fault(Flawed::Flaw::kSharedState), testing::HasSubstr("played on differently"));
}

}  // namespace
}  // namespace croupier::test
