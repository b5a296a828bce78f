#include "croupier/engine/driver.h"

#include <gtest/gtest.h>

#include "croupier/tests/support/tournament.h"

namespace croupier::test {
namespace {

class DriverTest : public testing::Test {
 protected:
  Player player(int entrant) const {
    const Entrant& own = variant().entrants[entrant];
    return {own.name, variant().make_agent(own), own.reaction};
  }
  const Variant& variant() const { return spec.variants.front(); }

  Spec spec = spec_of("{game: uno, reaction: 1s, agents: [greedy, expert]}");
};

TEST_F(DriverTest, AnAgentsAnswersFromOutsideGiveTheSameGameAsThatAgentInItsSeat) {
  Player greedy = player(0);
  Player expert = player(1);
  Driver seated(*variant().game);
  Driver paused(*variant().game);
  seated.sit(Seat(0), greedy);
  seated.sit(Seat(1), expert);
  paused.sit(Seat(1), expert);
  for (int deal = 0; deal < 20; ++deal) {
    const DealKey key(1, 1, deal);
    seated.start(key);
    EXPECT_FALSE(seated.run());

    Random random = key.stream(Stream::kStrategy, Seat(0));
    paused.start(key);
    while (const std::optional<Question> question = paused.run()) {
      ASSERT_EQ(question->seat, Seat(0));
      const Action action = greedy.agent->decide(AnyView(paused.table(), Seat(0)), *question, random).action;
      paused.answer(*question, action, round_to_ticks(1e6 * question->kind->reaction_scale));
    }
    EXPECT_EQ(paused.table().outcome().duration, seated.table().outcome().duration);
    EXPECT_EQ(paused.table().hidden(), seated.table().hidden());
  }
}

TEST_F(DriverTest, AForfeitEndsOnlyThatGameAndTheListenerHearsOfItOnce) {
  spec = spec_of("{game: coin, agents: [random, {type: namer, params: {fault: forfeits}}]}");
  Player steady = player(0);
  Player quitter = player(1);
  Driver driver(*variant().game);
  int forfeits = 0;
  driver.listen([&](const TraceEntry& entry) { forfeits += entry.event == "forfeits" ? 1 : 0; });
  driver.sit(Seat(0), steady);
  driver.sit(Seat(1), quitter);
  driver.start(DealKey(1, 1, 1));
  driver.run();
  driver.run();
  ASSERT_TRUE(driver.last_fault());
  EXPECT_EQ(driver.last_fault()->seat, Seat(1));
  EXPECT_EQ(driver.table().outcome().winners, SeatSet{Seat(0)});
  EXPECT_EQ(forfeits, 1);

  driver.sit(Seat(1), steady);
  driver.start(DealKey(1, 1, 2));
  driver.run();
  EXPECT_FALSE(driver.last_fault());
}

}  // namespace
}  // namespace croupier::test
