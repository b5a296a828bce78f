#include <gmock/gmock.h>

#include "croupier/engine/game_suite.h"
#include "croupier/framework/text.h"
#include "croupier/tests/support/program.h"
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

TEST_P(EveryGameTest, ListsEachEventWithItsDetails) {
  Random random(1);
  for (int seed = 0; seed < 40; ++seed) {
    const auto game = GetParam().configure(random_rules(GetParam(), random), GetParam().seats.min);
    try {
      game->check();
    } catch (const RuleError&) {
      continue;
    }
    const std::unique_ptr<AnyTable> table = game->make_table();
    table->set_tracing(true);
    table->start(DealKey(seed, 0, 0));
    while (const std::optional<Question> question = table->step()) {
      const Decision decision = random.decide(*question);
      table->answer(*question, decision.action, std::chrono::milliseconds(100 + random.below(100)),
                    decision.amount);
    }
    for (const TraceEntry& entry : table->trace()) {
      std::vector<std::string> details;
      for (const Field& detail : entry.details()) details.push_back(detail.name);
      const auto listed = std::ranges::find(GetParam().events, entry.event, &EventInfo::name);
      ASSERT_NE(listed, GetParam().events.end()) << entry.event;
      ASSERT_EQ(listed->details, join(details, ", ")) << entry.event;
    }
  }
}

TEST_P(EveryGameTest, PassesTheSuiteUnderRandomRules) {
  const auto [fewest, most] = GetParam().seats;
  Random random(1);
  const int tries = kSanitized ? 30 : 200;  // The sanitizers make it over ten times slower.
  int played = 0;
  for (int seed = 0; seed < tries; ++seed) {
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
  EXPECT_GT(played, tries / 4);
}

INSTANTIATE_TEST_SUITE_P(Registered, EveryGameTest, testing::ValuesIn(registry().games()),
                         [](const auto& game) { return game.param.name; });

}  // namespace
}  // namespace croupier::test
