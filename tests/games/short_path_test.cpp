// `Driver::run` takes the table's short path wherever it can, and `Driver::step` never does.
#include <deque>

#include <gtest/gtest.h>

#include "croupier/api/catalog.h"
#include "croupier/engine/driver.h"
#include "croupier/engine/game_suite.h"
#include "croupier/engine/support/json.h"

namespace croupier::test {
namespace {

using namespace std::chrono_literals;

enum class Path : std::uint8_t { kShort, kShortUntraced, kGeneral };

struct Story {
  std::string trace;
  std::string end;
};

// With `outside`, the last seat is answered from outside, which makes the table change paths again and again.
Story story_of(const AnyGame& game, const Reaction& reaction, bool outside, int seed, Path path) {
  Story story;
  std::deque<Player> players;
  Driver driver(game);
  const AnyTable& table = driver.table();
  for (const Seat seat : SeatSet::first(game.seats() - (outside ? 1 : 0)))
    driver.sit(seat, players.emplace_back(Player{"", std::make_unique<RandomChooser>(), reaction}));
  if (path != Path::kShortUntraced)
    driver.listen([&](const TraceEntry& entry) {
      story.trace += to_json(entry) + std::to_string(entry.audience.bits());
    });
  Random random(seed);
  for (driver.start(DealKey(seed, 0, 0)); !table.over();) {
    const std::optional<Question> question = path == Path::kGeneral ? driver.step() : driver.run();
    if (!question) continue;
    const Decision decision = random.decide(*question);
    driver.answer(*question, decision.action, 1s, decision.amount);
  }
  const Outcome& outcome = table.outcome();
  story.end = to_json(Value::List{outcome.duration, Value::list_of(outcome.winners), table.view(Seat{})});
  for (const Sample& sample : outcome.samples) story.end += " " + std::to_string(sample.total);
  return story;
}

TEST(ShortPath, GivesTheTraceOfTheGeneralPathForEveryGameUnderRandomRules) {
  const Registry registry = built_ins();
  const std::array<Reaction, 3> reactions{Duration(0s), Duration(1s),
                                          Reaction(Reaction::Model::kLognormal, 1s, 500ms)};
  for (const GameType& type : registry.games()) {
    int played = 0;
    for (int seed = 0; seed < 60; ++seed) {
      Random random(seed);
      const auto game = type.configure(random_rules(type, random),
                                       type.seats.min + random.below(type.seats.max - type.seats.min + 1));
      try {
        game->check();
      } catch (const RuleError&) {
        continue;
      }
      SCOPED_TRACE(type.name + ", seed " + std::to_string(seed) + ", " + game->rules().show());
      const auto tell = [&](Path path) {
        return story_of(*game, reactions[seed % 3], seed % 4 == 0, seed, path);
      };
      const Story general = tell(Path::kGeneral);
      const Story traced = tell(Path::kShort);
      ASSERT_TRUE(traced.trace == general.trace);
      ASSERT_EQ(traced.end, general.end);
      ASSERT_EQ(tell(Path::kShortUntraced).end, general.end);
      ++played;
    }
    EXPECT_GE(played, 20) << type.name;
  }
}

}  // namespace
}  // namespace croupier::test
